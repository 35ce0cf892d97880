import { z } from 'zod';
import { SANDBOX_KINDS } from '../contracts/sandbox.ts';
import { httpCallSchema, modelCallSchema, toolCallSchema, usageSchema } from './calls.ts';
import { checkSchema, incidentChartSchema } from './checks.ts';
import { transcriptPartSchema } from './transcript.ts';

/** The version of `batch.json` and of trial records. */
export const RECORD_VERSION = 1;

const fraction = z.number().min(0).max(1);
const status = z.enum(['passed', 'failed', 'error', 'skipped']);
export type TrialStatus = z.infer<typeof status>;

export const trialKeySchema = z.object({
  eval: z.string(),
  experiment: z.string(),
  /** From 0. */
  run: z.number().int(),
  seed: z.number().int(),
});
export type TrialKey = z.infer<typeof trialKeySchema>;

const verdictSchema = z.object({
  /** `provider/id`. */
  model: z.string(),
  effort: z.string().optional(),
  /** Null when the judge failed, which `error` explains. */
  score: fraction.nullable(),
  error: z.string().optional(),
  criteria: z.array(z.object({ name: z.string(), weight: z.number(), score: fraction.nullable(), reason: z.string() })),
  costUsd: z.number().nullable(),
});
export type Verdict = z.infer<typeof verdictSchema>;

/** The parts that `score` is made of. */
const gradeSchema = z.object({
  gradedAt: z.string(),
  /** The weighted share of checks. Null for an eval with only a rubric. */
  checkScore: fraction.nullable(),
  toolErrorPenalty: fraction,
  /** Null when no judge was asked. Judged and unjudged scores are never averaged or compared. */
  judge: verdictSchema.nullable(),
  adoption: z.object({ score: fraction, checks: z.array(z.object({ name: z.string(), met: z.boolean() })) }).nullable(),
});
export type Grade = z.infer<typeof gradeSchema>;

const outcome = {
  status,
  /** Why it is an `error` or `skipped`. */
  reason: z.string().nullable(),
  score: fraction.nullable(),
  checks: z.array(checkSchema),
  grade: gradeSchema.nullable(),
};

/** The part of a record that reports need, small enough to hold for a whole batch. */
export const trialSummarySchema = z.object({
  schemaVersion: z.literal(RECORD_VERSION),
  ...trialKeySchema.shape,
  ...outcome,
  startedAt: z.string(),
  /** Null when the agent never ran. */
  stopReason: z.enum(['completed', 'max_turns', 'timeout', 'crashed', 'output_limit', 'aborted']).nullable(),
  /** Of the attempt that was scored. */
  usage: usageSchema,
  timings: z.object({
    setupMs: z.number().nullable(),
    agentMs: z.number().nullable(),
    scoringMs: z.number().nullable(),
    teardownMs: z.number().nullable(),
  }),
  /** Earlier attempts that ended in an error and were retried. Their cost counts in the batch's. */
  retries: z.array(z.object({ reason: z.string(), costUsd: z.number().nullable() })),
  toolUse: z.object({ calls: z.number(), errors: z.number(), byServer: z.record(z.string(), z.number()) }),
  skills: z.object({ available: z.array(z.string()), loaded: z.array(z.string()), selfInstalled: z.array(z.string()) }),
  sandbox: z.enum(SANDBOX_KINDS).nullable(),
  volumeFactor: z.number(),
  anchorTime: z.string(),
  /** `provider/id`. */
  model: z.string().nullable(),
  cliVersion: z.string().nullable(),
  hashes: z.object({ eval: z.string(), scorer: z.string(), skills: z.string(), experiment: z.string() }),
});
export type TrialSummary = z.infer<typeof trialSummarySchema>;

export const trialRecordSchema = z.object({
  ...trialSummarySchema.shape,
  prompt: z.string(),
  systemPrompt: z.string(),
  answer: z.string(),
  transcript: z.array(transcriptPartSchema),
  toolCalls: z.array(toolCallSchema),
  httpCalls: z.array(httpCallSchema),
  modelCalls: z.array(modelCallSchema),
  exitCode: z.number().nullable(),
  stderr: z.string(),
  projectId: z.string().nullable(),
  /** The project as the agent left it, in the provider's own shape. */
  state: z.unknown(),
  facts: z.string().nullable(),
  chart: incidentChartSchema.nullable(),
  /** 32 and 16 hex digits: the trial's trace and its root span. */
  trace: z.object({ traceId: z.string(), spanId: z.string() }),
  /** What `grade` replaced, oldest first. */
  earlierGrades: z.array(z.object({ ...outcome, scorerHash: z.string() })),
});
export type TrialRecord = z.infer<typeof trialRecordSchema>;
