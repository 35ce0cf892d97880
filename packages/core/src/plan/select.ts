import picomatch from 'picomatch';
import { ConfigError } from '../errors.ts';
import type { Eval } from '../evals/eval.ts';
import { EVAL_SUITES } from '../evals/metadata.ts';
import { suggest } from '../formats/suggest.ts';

/** The items that a name, a unique part of one, or a glob picks out. A pattern that picks none is an error. */
export function matchNames<T>(
  items: readonly T[],
  nameOf: (item: T) => string,
  patterns: readonly string[],
  flag: string,
): T[] {
  const picked = new Set<T>();
  const problems: string[] = [];
  for (const pattern of patterns) {
    const wanted = pattern.toLowerCase();
    const where = (test: (name: string) => boolean): T[] => items.filter((item) => test(nameOf(item).toLowerCase()));
    const isGlob = /[*?[{]/.test(pattern);
    const exact = where((name) => name === wanted);
    const found =
      exact.length > 0 ? exact : where((name) => (isGlob ? picomatch.isMatch(name, wanted) : name.includes(wanted)));
    if (found.length === 0)
      problems.push(`${flag} "${pattern}" matches nothing; ${suggest(pattern, items.map(nameOf))}`);
    else if (found.length > 1 && !isGlob) {
      problems.push(
        `${flag} "${pattern}" matches ${found.map(nameOf).join(', ')}; name one, or use "*${pattern}*" for all`,
      );
    }
    for (const item of found) picked.add(item);
  }
  if (problems.length > 0) throw new ConfigError(problems);
  return [...picked];
}

/** The items that carry any of the wanted tags, or all when none is wanted. A tag that nothing carries is an error. */
export function matchTags<T>(
  items: readonly T[],
  tagsOf: (item: T) => readonly string[],
  wanted: readonly string[],
  flag: string,
): T[] {
  const known = [...new Set(items.flatMap(tagsOf))];
  const has = (tags: readonly string[], tag: string): boolean =>
    tags.some((own) => own.toLowerCase() === tag.toLowerCase());
  const unknown = wanted.filter((tag) => !has(known, tag));
  if (unknown.length > 0)
    throw new ConfigError(unknown.map((tag) => `${flag} "${tag}" matches nothing; ${suggest(tag, known)}`));
  return items.filter((item) => wanted.length === 0 || wanted.some((tag) => has(tagsOf(item), tag)));
}

export interface EvalFilters {
  eval?: string[];
  suite?: string[];
  provider?: string[];
  /** Keeps only the first eval of each stage. */
  smoke?: boolean;
}

/** The evals that pass every filter, in their own order. */
export function selectEvals<T extends Eval>(evals: readonly T[], filters: EvalFilters): T[] {
  const groups = [
    filters.eval?.length ? matchNames(evals, ({ id }) => id, filters.eval, '--eval') : evals,
    matchTags(evals, ({ metadata }) => [metadata.suite], filters.suite ?? [], '--suite'),
    matchTags(evals, ({ metadata }) => [metadata.provider], filters.provider ?? [], '--provider'),
  ].map((group) => new Set(group));
  const selected = evals.filter((evaluation) => groups.every((group) => group.has(evaluation)));
  if (selected.length === 0) {
    throw new ConfigError(
      `no eval matches all the filters together; drop one (the suites are ${EVAL_SUITES.join(', ')}), or see \`drillbench list\``,
    );
  }
  const isFirstOfStage = (evaluation: T): boolean =>
    selected.find((other) => other.metadata.stage === evaluation.metadata.stage) === evaluation;
  return filters.smoke ? selected.filter(isFirstOfStage) : selected;
}
