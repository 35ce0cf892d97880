import { z } from 'zod';
import { evalMetadataSchema } from '../evals/metadata.ts';
import { RECORD_VERSION, trialKeySchema } from './trial-record.ts';

const batchEvalSchema = z.object({
  id: z.string(),
  prompt: z.string(),
  metadata: evalMetadataSchema,
  hashes: z.object({ eval: z.string(), scorer: z.string() }),
});
export type BatchEval = z.infer<typeof batchEvalSchema>;

/** What an arm was given. It holds no credential. */
const batchExperimentSchema = z.object({
  name: z.string(),
  label: z.string().optional(),
  description: z.string().nullable(),
  suites: z.array(z.string()),
  kind: z.enum(['model', 'command', 'baseline']),
  agent: z.string(),
  cliVersion: z.string().nullable(),
  /** `provider/id`. */
  model: z.string().nullable(),
  effort: z.string().nullable(),
  twinOf: z.string().nullable(),
  axes: z.record(z.string(), z.string()),
  skills: z.array(z.string()),
  plugins: z.array(z.string()),
  /** Null: the provider's default server. */
  mcpServers: z.array(z.string()).nullable(),
  /** Words to hide from the judge. */
  brandTerms: z.array(z.string()),
  allowHosts: z.array(z.string()),
  allowWeb: z.boolean(),
  hash: z.string(),
});
export type BatchExperiment = z.infer<typeof batchExperimentSchema>;

/** `batch.json`: the plan of one command, written before its first trial. */
export const batchManifestSchema = z.object({
  schemaVersion: z.literal(RECORD_VERSION),
  id: z.string(),
  createdAt: z.string(),
  /** Set once every planned trial has a record. */
  finishedAt: z.string().nullable(),
  /** What plans the same batch again: the command's folder, and its flags by their camel-case names. */
  command: z.object({ cwd: z.string(), flags: z.record(z.string(), z.unknown()) }),
  volumeFactor: z.number(),
  anchorTime: z.string(),
  /** The experiment that the others are compared with, if one was named. */
  baseline: z.string().nullable(),
  /** From a TOML file: its names for the exported project and dataset, and all its tasks, whatever the filters. */
  project: z
    .object({
      name: z.string(),
      dataset: z.string(),
      description: z.string().nullable(),
      gatewayEnabled: z.boolean(),
      tasks: z.array(batchEvalSchema.omit({ hashes: true })),
    })
    .nullable(),
  /** `provider/id` of the judge planned for it. */
  judgeModel: z.string().nullable(),
  judgeEffort: z.string().optional(),
  shard: z.object({ index: z.number(), count: z.number(), planHash: z.string() }).nullable(),
  evals: z.array(batchEvalSchema),
  experiments: z.array(batchExperimentSchema),
  trials: z.array(trialKeySchema),
});
export type BatchManifest = z.infer<typeof batchManifestSchema>;

/** A stored batch. */
export interface Batch {
  dir: string;
  manifest: BatchManifest;
}
