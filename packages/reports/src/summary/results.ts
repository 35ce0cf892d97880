import { z } from 'zod';

const unknownOr = z.number().nullable();
const names = z.array(z.string());

export const publishedCheckSchema = z.object({
  name: z.string(),
  passed: z.boolean(),
  expected: z.string().optional(),
  found: z.string().optional(),
  notes: z.string().optional(),
  judgeNotes: z.string().optional(),
  required: z.boolean().optional(),
  notRun: z.string().optional().describe('Why it could not be tried. It then counts neither way.'),
});

export const runSchema = z.object({
  id: z.string().nullable().describe("The trial's name within its batch: <eval>/<experiment>/<run>."),
  run: z.number(),
  seed: unknownOr,
  startedAt: z.string().nullable(),
  status: z.enum(['passed', 'failed', 'error', 'skipped']),
  reason: z.string().nullable().describe('Why it is an error or was skipped.'),
  score: unknownOr,
  judge: z.string().nullable().describe('The judge whose marks are in the score. Null for an unjudged score.'),
  checks: z.array(publishedCheckSchema),
  criteria: z.array(z.object({ name: z.string(), score: unknownOr })),
  adoption: z
    .object({ score: z.number(), checks: z.array(z.object({ name: z.string(), met: z.boolean() })) })
    .nullable(),
  stopReason: z.string().nullable(),
  inputTokens: unknownOr.describe('Cached tokens included.'),
  outputTokens: unknownOr,
  cachedInputTokens: unknownOr,
  costUsd: unknownOr.describe('Of the last attempt.'),
  retryCostsUsd: z.array(unknownOr).describe('One for each earlier attempt that ended in an error.'),
  judgeCostUsd: unknownOr,
  agentMs: unknownOr,
  toolCalls: unknownOr,
  toolErrors: unknownOr,
  callsByServer: z.record(z.string(), z.number()),
  skillsLoaded: names,
  selfInstalled: names.describe('Skills that the agent fetched for itself.'),
  transcript: z.string().optional().describe('Its published record, relative to the results folder.'),
});
/** One trial, as reports and snapshots hold it. Unknown is null. */
export type Run = z.infer<typeof runSchema>;

export const armSchema = z.object({
  name: z.string(),
  label: z.string().optional().describe('The labels of its MCP server and plugin.'),
  description: z.string().nullable(),
  kind: z.enum(['model', 'command', 'baseline']).describe('A baseline is a script, not a model.'),
  suites: names,
  agent: z.string().nullable(),
  cliVersion: z.string().nullable(),
  model: z.string().nullable(),
  effort: z.string().nullable(),
  twinOf: z.string().nullable().describe('The experiment that this one is the no-skills twin of.'),
  axes: z.record(z.string(), z.string()),
  skills: names,
  plugins: names,
  mcpServers: names.nullable().describe("Null for the provider's default server."),
  allowHosts: names,
  allowWeb: z.boolean().nullable(),
});
/** An experiment, and what it was given. */
export type Arm = z.infer<typeof armSchema>;

export const fingerprintsSchema = z.object({
  eval: z.string(),
  scorer: z.string(),
  volume: z.string(),
  judge: z.string().describe('Empty when no judge marked it.'),
  skills: z.string(),
  experiment: z.string(),
});
export type Fingerprints = z.infer<typeof fingerprintsSchema>;

/** The runs of one experiment on one eval. */
export interface Cell {
  eval: string;
  experiment: string;
  suite?: string;
  stage?: string;
  provider?: string;
  product: string[];
  topic: string[];
  gatedBy?: string;
  prompt?: string;
  ranAt?: string;
  runId?: string;
  batch?: string;
  fingerprints?: Fingerprints;
  skillsAvailable: string[];
  /** Set on a Hookdeck Evals row that kept the best of several attempts. */
  bestOf?: number;
  runs: Run[];
}

export interface Origin {
  kind: 'batch' | 'snapshot';
  /** The batch's id, or the snapshot's `publishedAt`. */
  id: string;
  date: string | null;
  runId: string | null;
  /** Planned trials that have no record yet. */
  pending: number;
  /** Trials whose records cannot be read. Each is among the runs as an error. */
  unreadable?: { id: string; reason: string }[];
}

/** A batch or a snapshot in the one shape that every figure is computed from. It is plain JSON. */
export interface Results {
  origin: Origin;
  /** The experiment that was named as the one to compare with. */
  baseline: string | null;
  arms: Arm[];
  cells: Cell[];
}

export const isScored = (run: Run): boolean => run.status === 'passed' || run.status === 'failed';

export const hasRecord = ({ unreadable = [] }: Origin, run: Run): boolean =>
  !unreadable.some(({ id }) => id === run.id);

export const cellKey = (cell: { eval: string; experiment: string }): string =>
  JSON.stringify([cell.eval, cell.experiment]);

/** Items by key, in order of first appearance. An item with several keys is under each. */
export function groupBy<T, Key>(items: Iterable<T>, keysOf: (item: T) => readonly Key[]): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) {
    for (const key of keysOf(item)) {
      const group = groups.get(key);
      if (group) group.push(item);
      else groups.set(key, [item]);
    }
  }
  return groups;
}

/** The same results with only some cells, and only the arms that still have one. */
export function filterResults(results: Results, keep: (cell: Cell) => boolean): Results {
  const cells = results.cells.filter(keep);
  const present = new Set(cells.map((cell) => cell.experiment));
  return { ...results, cells, arms: results.arms.filter((arm) => present.has(arm.name)) };
}
