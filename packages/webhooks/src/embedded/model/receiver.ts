import { z } from 'zod';
import { headersSchema } from './history.ts';
import { channelsSchema, issueSchema } from './issues.ts';
import { requestFilterSchema } from './rules.ts';

const answerSchema = z.strictObject({
  /** The default is 200. */
  status: z.int().min(200).max(599).optional(),
  /** Fails with this error code and no answer, such as `CONNECTION_REFUSED`. */
  error: z.string().optional(),
  body: z.unknown().optional(),
  headers: headersSchema.optional(),
  /** How long it holds each request. The default is 0. */
  latencyMs: z.number().nonnegative().optional(),
});
export type Answer = z.infer<typeof answerSchema>;

/** How an endpoint answers. It is data, so that a stored trial can be graded again. */
export const receiverScriptSchema = answerSchema.extend({
  /** How many requests it can hold at once. One more gets 503. */
  capacity: z.int().positive().optional(),
  /** How many requests it takes in any span of `perMs`. One more gets 429. */
  quota: z.strictObject({ limit: z.int().positive(), perMs: z.number().positive() }).optional(),
  /** The credentials that an Outpost destination must hold. Any others get 403. */
  credentials: headersSchema.optional(),
  /** Other answers. The first whose filter matches is given, at most `times` times. */
  cases: z
    .array(answerSchema.extend({ when: requestFilterSchema.optional(), times: z.int().nonnegative().optional() }))
    .optional(),
});
export type ReceiverScript = z.infer<typeof receiverScriptSchema>;

export const receiverSchema = z.object({
  id: z.string(),
  script: receiverScriptSchema,
  busyUntil: z.array(z.number()),
  takenAt: z.array(z.number()),
});
export type Receiver = z.infer<typeof receiverSchema>;

/** What the sender learns from one delivery. */
export const outcomeSchema = z.object({
  status: z.number().nullable(),
  error: z.string().nullable(),
  body: z.unknown(),
  headers: headersSchema,
  latencyMs: z.number(),
});
export type Outcome = z.infer<typeof outcomeSchema>;

export const deliveryRowSchema = z.object({
  url: z.string(),
  method: z.string(),
  headers: headersSchema,
  payload: z.number(),
  /** The project's time when it arrived, in milliseconds since the Unix epoch. */
  at: z.number(),
  status: z.number().nullable(),
  error: z.string().nullable(),
  /** The sender got a 2xx in time. */
  ok: z.boolean(),
  /** How many requests a scripted endpoint was asked to hold at that moment, this one included. */
  concurrent: z.number(),
  eventId: z.string(),
  destinationId: z.string(),
  /** Null for Outpost. */
  requestId: z.string().nullable(),
  connectionId: z.string().nullable(),
});
export type DeliveryRow = z.infer<typeof deliveryRowSchema>;

/** One request that the project sent. `body` is parsed where it is JSON or a form. */
export type Delivery = Omit<DeliveryRow, 'payload'> & { rawBody: string; body: unknown };

export const notificationSchema = z.object({
  at: z.number(),
  triggerId: z.string(),
  channels: channelsSchema,
  issue: issueSchema,
});
/** An issue that opened, as it was announced to a trigger's channels. */
export type Notification = z.infer<typeof notificationSchema>;
