/** The steps of a path such as `body.items[*].sku` or `headers['x-id']`. */
export function stepsOf(path: string): string[] {
  return [...path.matchAll(/\[(['"])(.*?)\1\]|[^.[\]]+/g)].map((match) => match[2] ?? match[0]);
}

function membersOf(value: unknown, step: string): [string, unknown][] {
  if (typeof value !== 'object' || value === null) return [];
  if (step === '*') return Object.entries(value);
  return Object.hasOwn(value, step) ? [[step, Reflect.get(value, step)]] : [];
}

/** Every value that the steps lead to. */
export function valuesAt(root: unknown, steps: string[]): unknown[] {
  let values = [root];
  for (const step of steps) values = values.flatMap((value) => membersOf(value, step).map(([, member]) => member));
  return values;
}

/** Blanks, in place, every value that the steps lead to. */
export function removeAt(root: unknown, steps: string[]): void {
  for (const parent of valuesAt(root, steps.slice(0, -1))) {
    for (const [key] of membersOf(parent, steps.at(-1) ?? '')) Reflect.deleteProperty(Object(parent), key);
  }
}

/** The steps of a path into a request, where header names have no case and `query` means the parsed query. */
export function requestSteps(path: string): string[] {
  const [part = '', ...rest] = stepsOf(path);
  if (part === 'headers') return [part, ...rest.map((name) => name.toLowerCase())];
  return [part === 'query' ? 'parsed_query' : part, ...rest];
}
