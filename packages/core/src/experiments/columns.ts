/** A matrix names an arm `head/part+part`. Only the first slash divides, since a model's id may hold more. */
function partsOf(name: string): string[] {
  const slash = name.indexOf('/');
  return slash < 0 ? [name] : [name.slice(0, slash), ...name.slice(slash + 1).split('+')];
}

/**
 * The heading of each arm's column, which leaves out the parts that all the names share. The names stay whole in records
 * and snapshots, where arms of different batches meet and `none` alone would say nothing.
 */
export function columnsOf(names: readonly string[]): { headings: Map<string, string>; shared: string[] } {
  const parts = names.map(partsOf);
  const isShared = (part: string, i: number): boolean => parts.every((other) => other[i] === part);
  const headings = parts.map((own) => {
    const [head, ...tail] = own.map((part, i) => (isShared(part, i) ? '' : part));
    return [head, tail.filter(Boolean).join('+')].filter(Boolean).join('/');
  });
  const usable = !headings.includes('') && new Set(headings).size === names.length;
  return {
    headings: new Map(names.map((name, i) => [name, (usable && headings[i]) || name])),
    shared: usable ? (parts[0] ?? []).filter(isShared) : [],
  };
}
