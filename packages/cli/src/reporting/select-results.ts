import { ConfigError, matchNames, matchTags } from '#core';
import { type Cell, filterResults, type Results } from '#reports';
import type { ResultFlags } from '../commands/report.ts';

export function isFiltered(flags: ResultFlags): boolean {
  return [flags.eval, flags.suite, flags.provider, flags.experiment, flags.experimentSuite].some(
    ({ length }) => length > 0,
  );
}

/** A test for the cells that pass every filter. Names are looked up in all the sources together. */
export function selectorFor(flags: ResultFlags, ...sources: Results[]): (results: Results) => Results {
  if (!isFiltered(flags)) return (results) => results;
  const cells = sources.flatMap((source) => source.cells);
  const arms = sources.flatMap((source) => source.arms);
  const named = (read: (cell: Cell) => string, patterns: string[], flag: string): Cell[] => {
    const names = new Set(matchNames([...new Set(cells.map(read))], (name) => name, patterns, flag));
    return patterns.length > 0 ? cells.filter((cell) => names.has(read(cell))) : cells;
  };
  const inSuites = new Set(
    matchTags(arms, (arm) => arm.suites, flags.experimentSuite, '--experiment-suite').map(({ name }) => name),
  );
  const groups = [
    named((cell) => cell.eval, flags.eval, '--eval'),
    named((cell) => cell.experiment, flags.experiment, '--experiment'),
    matchTags(cells, ({ suite }) => (suite ? [suite] : []), flags.suite, '--suite'),
    matchTags(cells, ({ provider }) => (provider ? [provider] : []), flags.provider, '--provider'),
  ].map((group) => new Set(group));
  const keep = (cell: Cell): boolean => inSuites.has(cell.experiment) && groups.every((group) => group.has(cell));
  if (!cells.some(keep)) throw new ConfigError('no result matches all the filters together; drop one');
  return (results) => filterResults(results, keep);
}
