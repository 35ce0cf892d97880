import { resultsOfSnapshot } from '../summary/from-snapshot.ts';
import { cellKey, type Results } from '../summary/results.ts';
import { summarise } from '../summary/summarise.ts';
import { countsOf, hasScore, rowOf } from './rows.ts';
import { type Row, SNAPSHOT_VERSION, type Snapshot, type UnscoredRow } from './schema.ts';

/** Which rows of the previous snapshot stay: those of other experiments, all that are not redone, or none. */
export type Keep = 'other-experiments' | 'all' | 'none';

type Header = Pick<Snapshot, 'publishedAt' | 'runId' | 'batch' | 'digest'>;

export function rowsOf({ cells, arms }: Results): (Row | UnscoredRow)[] {
  const byName = new Map(arms.map((arm) => [arm.name, arm]));
  return cells.flatMap((cell) => {
    const arm = byName.get(cell.experiment);
    return arm ? [rowOf(cell, arm)] : [];
  });
}

/** The next snapshot, and how many rows of the previous one it neither keeps nor replaces. */
export function buildSnapshot(
  results: Results,
  header: Header,
  previous: Snapshot | undefined,
  keep: Keep,
): { snapshot: Snapshot; dropped: number } {
  const old = [...(previous?.results ?? []), ...(previous?.unscored ?? [])];
  const fresh = rowsOf(results);
  const rerun = new Set(fresh.filter(hasScore).map((row) => row.experiment));
  const kept = old.filter((row) => keep === 'all' || (keep === 'other-experiments' && !rerun.has(row.experiment)));
  const byCell = new Map(kept.map((row) => [cellKey(row), row]));
  for (const row of fresh) {
    const earlier = byCell.get(cellKey(row));
    if (hasScore(row) || !earlier || !hasScore(earlier)) byCell.set(cellKey(row), row);
  }

  const rows = [...byCell.values()];
  const scored = rows.filter(hasScore);
  const unscored = rows.filter((row) => !hasScore(row));
  const arms = [...(previous && kept.length > 0 ? resultsOfSnapshot(previous).arms : []), ...results.arms];
  const draft: Snapshot = {
    schemaVersion: SNAPSHOT_VERSION,
    ...header,
    counts: countsOf(scored),
    baseline: results.baseline ?? (kept.length > 0 ? previous?.baseline : undefined),
    experiments: [...new Map(arms.map((arm) => [arm.name, arm])).values()],
    deltas: [],
    results: scored,
    unscored: unscored.length > 0 ? unscored : undefined,
  };
  const report = summarise(draft);
  const experiments = draft.experiments?.flatMap((arm) => {
    const figures = report.experiments.find(({ name }) => name === arm.name);
    return figures ? { ...arm, passRate: figures.passRate, interval: figures.interval } : [];
  });
  const deltas = report.deltas.map(({ experiment, baseline, metric, judge, delta, interval, verdict }) => {
    return { experiment, baseline, metric, judge, delta, interval, verdict };
  });
  return {
    snapshot: { ...draft, experiments, deltas },
    dropped: old.filter((row) => !byCell.has(cellKey(row))).length,
  };
}
