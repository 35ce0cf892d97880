import { z } from 'zod';
import { armSchema, fingerprintsSchema, publishedCheckSchema, runSchema } from '../summary/results.ts';

/** Hookdeck Evals' version. Every field added to its format is optional, so its readers can read ours. */
export const SNAPSHOT_VERSION = 1;

const names = z.array(z.string());
const interval = z.tuple([z.number(), z.number()]);
const unknownOr = z.number().nullable();

const unscoredRowSchema = z.looseObject({
  experiment: z.string(),
  eval: z.string(),
  sourcePath: z.string(),
  experimentSuite: z.string().optional(),
  experimentDisplay: z
    .object({
      agent: z.string(),
      modelProvider: z.string(),
      modelId: z.string(),
      reasoningEffort: z.string().optional(),
    })
    .optional(),
  ranAt: z.string().optional(),
  runId: z.string().optional(),
  suite: z.string().optional(),
  stage: z.string().optional(),
  product: names.optional(),
  topic: names.optional(),
  gatedBy: z.string().optional(),
  cliVersion: z.string().optional(),
  prompt: z.string().optional(),
  skills: z.object({ available: names, loaded: names, selfInstalled: names.optional() }).optional(),
  provider: z.string().optional(),
  batch: z.string().optional(),
  baseline: z.boolean().optional().describe('True for a script. It is not a model, and is not ranked with them.'),
  fingerprints: fingerprintsSchema.optional(),
  runs: z.array(runSchema).optional(),
});
export type UnscoredRow = z.infer<typeof unscoredRowSchema>;

export const rowSchema = z.looseObject({
  ...unscoredRowSchema.shape,
  passed: z.boolean().describe('Every scored run passed.'),
  attempts: z.number().optional().describe('Scored runs. Without `runs`, the attempts of which the best was kept.'),
  checks: z.array(publishedCheckSchema).optional().describe('Of the first run that failed, or else of the first.'),
  passRate: unknownOr.optional(),
  interval: interval.nullable().optional(),
  score: unknownOr.optional(),
  errors: z.number().optional(),
  costUsd: unknownOr.optional().describe('Of all its runs, errors and retries included.'),
  agentMs: unknownOr.optional().describe('The mean of its scored runs.'),
});
export type Row = z.infer<typeof rowSchema>;

const counts = {
  rows: z.number(),
  experiments: z.number(),
  evals: z.number(),
  passed: z.number(),
  runs: z.number().optional().describe('Distinct `runId`s among the rows.'),
  trials: z.number().optional(),
};
const digest = z.string().optional().describe('Names what was exported, so that exporting it again changes nothing.');

export const snapshotSchema = z
  .object({
    schemaVersion: z.literal(SNAPSHOT_VERSION),
    publishedAt: z.string(),
    runId: z.string().optional(),
    batch: z.string().optional(),
    digest,
    counts: z.object(counts),
    baseline: z.string().optional().describe('The experiment that was named as the one to compare with.'),
    experiments: z
      .array(armSchema.extend({ passRate: unknownOr.optional(), interval: interval.nullable().optional() }))
      .optional(),
    deltas: z
      .array(
        z.object({
          experiment: z.string(),
          baseline: z.string(),
          metric: z.string(),
          judge: z.string().nullable(),
          delta: z.number(),
          interval: interval.nullable(),
          verdict: z.enum(['helps', 'hurts', 'unclear']),
        }),
      )
      .optional(),
    results: z.array(rowSchema),
    unscored: z.array(unscoredRowSchema).optional().describe('Cells with only errors and skips: not failures.'),
  })
  .meta({ title: 'Drillbench results snapshot' });
/** `results/latest.json`, ours or Hookdeck Evals'. */
export type Snapshot = z.infer<typeof snapshotSchema>;

export const snapshotIndexSchema = z.array(
  z.looseObject({ file: z.string(), publishedAt: z.string(), runId: z.string().optional(), digest, ...counts }),
);
/** `results/index.json`, newest first. */
export type SnapshotIndex = z.infer<typeof snapshotIndexSchema>;
