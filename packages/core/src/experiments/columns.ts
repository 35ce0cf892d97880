import { ConfigError } from '../errors.ts';
import { matchNames } from '../plan/select.ts';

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

interface NamedArm {
  name: string;
  label?: string;
  twinOf?: string | null;
  axes?: Record<string, string>;
  model?: string | null;
}

/** hdx-eval replaces the dots, colons and slashes of a model's id. */
const wordsOf = (text: string): string[] =>
  text
    .toLowerCase()
    .split(/[/+]/)
    .map((word) => word.trim().replace(/[^\p{L}\p{N}]+/gu, '-'));

/** The arm that `--baseline` means: by its name, its column's heading, its label, or its values on any of the axes. */
export function findBaseline(arms: readonly NamedArm[], typed: string): string {
  const { headings } = columnsOf(arms.map(({ name }) => name));
  const hasValues = ({ name, axes = {}, model }: NamedArm): boolean => {
    const known = [name, model ?? '', ...Object.values(axes)].flatMap(wordsOf);
    return wordsOf(typed).every((word) => word !== '' && known.includes(word));
  };
  const ways: ((arm: NamedArm) => boolean)[] = [
    ({ name }) => name === typed,
    ({ name }) => headings.get(name) === typed,
    ({ label, twinOf }) => label === typed && !twinOf,
    // A twin has the same values as its original, and is meant only when nothing else is.
    (arm) => hasValues(arm) && !arm.twinOf,
    hasValues,
  ];
  const found =
    ways.map((fits) => arms.filter(fits)).find(({ length }) => length > 0) ??
    matchNames(arms, ({ name }) => name, [typed], '--baseline');
  const [first, second] = found;
  if (first && !second) return first.name;
  throw new ConfigError(`--baseline "${typed}" matches ${found.map(({ name }) => name).join(', ')}; name one`);
}
