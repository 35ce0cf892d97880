import { z } from 'zod';
import { trialKeySchema, trialRecordSchema } from '#core';

/** A batch that wants workers. It names things that a worker must find in its own root, and holds none of them. */
export const offerSchema = z.object({
  /** Differs each time the batch is resumed. */
  id: z.string(),
  batch: z.string().regex(/^[\w.-]+$/),
  toml: z.string().optional(),
  flags: z.record(z.string(), z.unknown()),
  judgeModel: z.string().nullable(),
  anchorTime: z.iso.datetime(),
  evals: z.array(z.object({ id: z.string() })),
  experiments: z.array(z.object({ name: z.string() })),
  /** By what each is of, such as "the eval greet". */
  fingerprints: z.record(z.string(), z.string()),
});
export type Offer = z.infer<typeof offerSchema>;

export const jobSchema = z.object({
  key: trialKeySchema,
  /** Only trace headers, since they are added to calls that carry the worker's credentials. */
  headers: z.record(z.string().regex(/^(baggage|x-datadog-tags)$/), z.string()),
});
export type TrialJob = z.infer<typeof jobSchema>;

/** What a worker tells the batch's command. */
export const messageSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('notice'), text: z.string() }),
  z.object({ type: z.literal('started'), key: trialKeySchema }),
  z.object({ type: z.literal('halted'), key: trialKeySchema, reason: z.string() }),
  /** With `again`, the worker gave the trial up, and the record is kept for the money that it spent. */
  z.object({ type: z.literal('record'), record: trialRecordSchema, again: z.boolean() }),
]);
export type Message = z.infer<typeof messageSchema>;

/** Undefined for text that another version, or another program, wrote. */
export function decode<Schema extends z.ZodType>(schema: Schema, text: string | null): z.output<Schema> | undefined {
  try {
    return schema.parse(JSON.parse(text ?? ''));
  } catch {
    return undefined;
  }
}
