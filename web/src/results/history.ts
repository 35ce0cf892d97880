import { distinct } from '../data/format.ts';
import { compare, type ExperimentSummary, filterResults, type Results, summarise } from '../data/reports.ts';

const CHANGES = {
  eval: 'the eval changed',
  scorer: 'its scorer changed',
  volume: 'its data volume changed',
  judge: 'its judge changed',
};

/** One snapshot in the history. */
export interface Moment {
  file: string;
  results: Results;
  experiments: ExperimentSummary[];
  /** Why it cannot be compared with the snapshot before. */
  breaks: string[];
  /** The experiments whose lines break here. */
  broken: string[];
}

function breaksBetween(before: Results, after: Results): Pick<Moment, 'breaks' | 'broken'> {
  const { incomparable, added, removed } = compare(before, after);
  const inBoth = ({ experiment }: { experiment: string }): boolean =>
    [before, after].every(({ arms }) => arms.some(({ name }) => name === experiment));
  const causes = [
    ...incomparable.map((cell) => ({ ...cell, why: cell.differs.map((what) => CHANGES[what]).join(', ') })),
    ...added.filter(inBoth).map((cell) => ({ ...cell, why: 'newly scored' })),
    ...removed.filter(inBoth).map((cell) => ({ ...cell, why: 'no longer scored' })),
  ];
  return {
    breaks: distinct(causes.map((cause) => `${cause.eval}: ${cause.why}`)),
    broken: distinct(causes.map(({ experiment }) => experiment)),
  };
}

/** Snapshots, oldest first, as the history of all evals or of one. */
export function historyOf(snapshots: { file: string; results: Results }[], only: string | null): Moment[] {
  const kept = snapshots
    .map(({ file, results }) => ({ file, results: filterResults(results, (cell) => !only || cell.eval === only) }))
    .filter(({ results }) => results.cells.length > 0);
  return kept.map(({ file, results }, i) => {
    const previous = kept[i - 1]?.results;
    const breaks = previous ? breaksBetween(previous, results) : { breaks: [], broken: [] };
    return { file, results, experiments: summarise(results).experiments, ...breaks };
  });
}
