import { z } from 'zod';

export const EVAL_SUITES = ['benchmark', 'regression', 'other'] as const;
export const STAGES = ['build', 'investigate', 'resolve'] as const;

/** One thing that the judge asks of the written answer. */
export const criterionSchema = z.object({
  name: z.string(),
  text: z.string(),
  /** Weighted criteria are scored 0 to 5. Where none has a weight, each is scored 0 to 1 and the mean is taken. */
  weight: z.number().positive().optional(),
});
export type Criterion = z.infer<typeof criterionSchema>;

/** An eval's frontmatter after parsing, as it is also stored with a batch. */
export const evalMetadataSchema = z.object({
  suite: z.enum(EVAL_SUITES),
  stage: z.enum(STAGES),
  provider: z.string(),
  product: z.array(z.string()),
  topic: z.array(z.string()),
  requires: z.array(z.string()),
  criteria: z.array(criterionSchema),
  gatedBy: z.enum(['discovery', 'judgement', 'mixed']).optional(),
  skills: z.array(z.string()).optional(),
  interface: z.enum(['mcp', 'cli']).optional(),
  cliVersion: z.string().optional(),
  motivation: z.string().optional(),
  description: z.string().optional(),
  latencyThresholdMs: z.number().optional(),
});
export type EvalMetadata = z.infer<typeof evalMetadataSchema>;
