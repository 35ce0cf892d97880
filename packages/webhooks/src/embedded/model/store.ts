import { z } from 'zod';
import {
  attemptSchema,
  bulkOperationSchema,
  eventRowSchema,
  executionSchema,
  ignoredEventSchema,
  requestRowSchema,
  triggerSchema,
} from './history.ts';
import { issueSchema, issueTriggerSchema } from './issues.ts';
import {
  outpostAttemptSchema,
  outpostDestinationRowSchema,
  outpostEventRowSchema,
  tenantRowSchema,
} from './outpost.ts';
import { deliveryRowSchema, notificationSchema, outcomeSchema, receiverSchema } from './receiver.ts';
import { connectionRowSchema, destinationSchema, sourceRowSchema, transformationSchema } from './resources.ts';

/** Rows by id in order of creation, stored as a list. */
function table<Row extends { id: string }>(row: z.ZodType<Row>): z.ZodType<Map<string, Row>> {
  return list(row).transform((rows) => new Map(rows.map((each) => [each.id, each])));
}

function list<Row>(row: z.ZodType<Row>): z.ZodType<Row[]> {
  return z.array(row).default(() => []);
}

/** An event's place in its destination's queue. */
const ticketSchema = z.object({
  eventId: z.string(),
  trigger: triggerSchema,
  bulkId: z.string().nullable(),
  group: z.string().nullable(),
  queuedAt: z.number(),
});
export type Ticket = z.infer<typeof ticketSchema>;

/** A delivery under way. */
const flightSchema = ticketSchema.extend({ url: z.string(), method: z.string(), startedAt: z.number() });
export type Flight = z.infer<typeof flightSchema>;

const outpostSend = z.object({
  eventId: z.string(),
  destinationId: z.string(),
  number: z.number(),
  manual: z.boolean(),
});
export type OutpostSend = z.infer<typeof outpostSend>;

/** Work for later is data rather than a closure, so that a stored project carries on exactly where it stopped. */
const jobSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('enqueue'), eventId: z.string(), trigger: triggerSchema }),
  z.object({ kind: z.literal('dispatch'), destinationId: z.string() }),
  z.object({ kind: z.literal('finish'), flight: flightSchema, outcome: outcomeSchema }),
  z.object({ kind: z.literal('outpost-send'), send: outpostSend }),
  z.object({ kind: z.literal('outpost-finish'), send: outpostSend, outcome: outcomeSchema }),
]);
export type Job = z.infer<typeof jobSchema>;

/** Everything in one project. */
export const storeSchema = z.object({
  teamId: z.string(),
  idSalt: z.string(),
  idCount: z.number().default(0),
  webhookSecret: z.string(),
  payloads: list(z.string()),
  timers: list(z.object({ at: z.number(), busy: z.boolean(), job: jobSchema })),

  sources: table(sourceRowSchema),
  destinations: table(destinationSchema),
  connections: table(connectionRowSchema),
  transformations: table(transformationSchema),
  issueTriggers: table(issueTriggerSchema),
  deletedIds: list(z.string()),

  requests: table(requestRowSchema),
  events: table(eventRowSchema),
  ignoredEvents: table(ignoredEventSchema),
  attempts: table(attemptSchema),
  executions: table(executionSchema),
  issues: table(issueSchema),
  bulkOperations: table(bulkOperationSchema),

  queues: table(z.object({ id: z.string(), tickets: z.array(ticketSchema) })),
  gates: table(z.object({ id: z.string(), inFlight: z.number(), lastStartAt: z.number() })),
  duplicates: table(z.object({ id: z.string(), requestId: z.string(), at: z.number() })),

  receivers: table(receiverSchema),
  deliveries: list(deliveryRowSchema),
  notifications: list(notificationSchema),

  tenants: table(tenantRowSchema),
  outpostDestinations: table(outpostDestinationRowSchema),
  outpostEvents: table(outpostEventRowSchema),
  outpostAttempts: table(outpostAttemptSchema),
  outpostConfig: z.record(z.string(), z.string()).default(() => ({})),
});
export type Store = z.infer<typeof storeSchema>;

/** A copy of the store as plain JSON, which `storeSchema` reads back. */
export function storeToJson(store: Store): unknown {
  return JSON.parse(JSON.stringify(store, (_key, value) => (value instanceof Map ? [...value.values()] : value)));
}

/** Moves every deadline and open window later, and leaves history as it is. */
export function postpone(store: Store, ms: number): void {
  for (const timed of [...store.timers, ...store.duplicates.values()]) timed.at += ms;
  for (const gate of store.gates.values()) gate.lastStartAt += ms;
  for (const ticket of [...store.queues.values()].flatMap((queue) => queue.tickets)) ticket.queuedAt += ms;
  for (const receiver of store.receivers.values()) {
    receiver.busyUntil = receiver.busyUntil.map((at) => at + ms);
    receiver.takenAt = receiver.takenAt.map((at) => at + ms);
  }
}
