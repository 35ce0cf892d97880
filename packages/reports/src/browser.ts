// The part of this package that needs nothing of Node's, for the site's bundle.
export {
  type Row,
  SNAPSHOT_VERSION,
  type Snapshot,
  type SnapshotIndex,
  snapshotIndexSchema,
  snapshotSchema,
} from './snapshots/schema.ts';
export type { Interval } from './statistics/moments.ts';
export { type Changes, compare } from './summary/compare.ts';
export type { Comparison, Delta } from './summary/comparisons.ts';
export type { Difference, Metric } from './summary/deltas.ts';
export type { Figures } from './summary/figures.ts';
export { resultsOfSnapshot } from './summary/from-snapshot.ts';
export { differences } from './summary/pairs.ts';
export { type Arm, type Cell, filterResults, type Results, type Run } from './summary/results.ts';
export {
  type CellSummary,
  type EvalSummary,
  type ExperimentSummary,
  type Report,
  summarise,
} from './summary/summarise.ts';
export * from './summary/words.ts';
