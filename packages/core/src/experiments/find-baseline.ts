import { ConfigError } from '../errors.ts';
import { matchNames } from '../plan/select.ts';
import { columnsOf } from './columns.ts';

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
