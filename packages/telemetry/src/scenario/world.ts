import { z } from 'zod';
import { conditionShape, oneOrMore, range, share, where } from './condition.ts';

/**
 * Text may hold placeholders: a trait or resource attribute such as `{tenant.tier}` or `{k8s.pod.name}`; a fresh draw
 * (`{int:1-500}`, `{hex:8}`, `{uuid}`, `{pick:a|b|c}`); or a fact about the span (`{service}`, `{operation}`, `{ms}`,
 * `{status}`, `{attempt}`, `{sampleRate}`, `{error.type}`). Write `{{` for a brace that would start one.
 */
const text = z.string();
export const attributes = z.record(z.string(), text);

export const logLineSchema = z.strictObject({
  /** Kept as spelt, so `error` and `ERR` can stand beside `ERROR`. */
  severity: z.string().default('INFO'),
  body: text,
  /** Fills the `EventName` column and the `event.name` attribute. */
  event: z.string().optional(),
  attributes: attributes.default({}),
});
export type LogLine = z.input<typeof logLineSchema>;

/** A line that a span writes, with its trace and span ids. */
export const spanLogSchema = logLineSchema.extend({ chance: share.default(1) });

/** How a span fails: its status message, `error.type`, exception event and log line. */
export const failureSchema = z.strictObject({
  type: z.string(),
  /** With a list, each failure takes one wording. */
  message: oneOrMore(text),
  /** What `{status}` shows. */
  status: z.int().min(0).max(999).default(500),
  stack: text.optional(),
  /** The share of these failures that also write an ERROR line, `<type>: <message>`. */
  logged: share.default(1),
});
export type Failure = z.input<typeof failureSchema>;

export const MAX_REPEATS = 1000;

const callSchema = z.strictObject({
  /** `service/operation`. */
  call: z.string(),
  ...conditionShape,
  chance: share.default(1),
  /** How often it is made, one after another. */
  times: range.refine(([, high]) => high <= MAX_REPEATS, `use at most ${MAX_REPEATS}`).default([1, 1]),
  /** Tries in all, while it keeps failing. */
  attempts: z.int().min(1).max(MAX_REPEATS).default(1),
  /** The pause before each further try. */
  backoffMs: z.number().nonnegative().default(0),
  /** The caller carries on when it fails. Otherwise the caller fails too, and makes none of its later calls. */
  optional: z.boolean().default(false),
  /** It starts together with the call before it. Neither may have `times` or `attempts`. */
  parallel: z.boolean().default(false),
  /** A message, which waits this long. The caller does not, and the callee starts a trace that links back to it. */
  queuedMs: range.optional(),
});
export type Call = string | z.input<typeof callSchema>;

const operationSchema = z.strictObject({
  /** The span's name, if it differs from the operation's key. */
  name: z.string().optional(),
  kind: z.enum(['server', 'client', 'internal', 'producer', 'consumer']).default('server'),
  /** Its own time, without its calls: a median, or `[median, p99]`. The default p99 is four times the median. */
  ms: z.union([z.number().positive(), z.tuple([z.number().positive(), z.number().positive()])]),
  attributes: attributes.default({}),
  calls: z
    .array(z.preprocess((call: Call) => (typeof call === 'string' ? { call } : call), callSchema))
    .max(100)
    .default([]),
  /** Written when it succeeds. */
  logs: z.array(spanLogSchema).default([]),
  /** How it fails when one of its calls does. */
  onCallFailure: failureSchema.optional(),
});
export type Operation = z.input<typeof operationSchema>;

const podSchema = z.strictObject({
  /** Its resource attributes. `service.name` is added. */
  resource: z.record(z.string(), z.string()),
  /** When it starts and stops, if a rollout replaces it. */
  from: z.number().max(0).optional(),
  to: z.number().max(0).optional(),
});
export type Pod = z.input<typeof podSchema>;

export const serviceSchema = z.strictObject({
  pods: z.array(podSchema).min(1),
  /** Replaces the scenario's `routeBy` for this service. */
  routeBy: z.string().optional(),
  operations: z.record(z.string(), operationSchema).default({}),
});
export type Service = z.input<typeof serviceSchema>;

/** Choices with their weights, or a list of equally likely ones. */
export const weights = z
  .union([z.string(), z.array(z.string()), z.record(z.string(), z.number().nonnegative())])
  .transform((given): [string, number][] => {
    if (typeof given === 'string') return [[given, 1]];
    return Array.isArray(given) ? given.map((value) => [value, 1]) : Object.entries(given);
  })
  .refine((choices) => choices.some(([, weight]) => weight > 0), 'give at least one choice a weight above 0');
export type Weights = z.input<typeof weights>;

/** Something true of a whole request, such as its tenant's tier. It shows only where some text names it. */
export const traitSchema = z.union([
  /** Text that is drawn once for each request, such as `ord_{hex:8}`. It cannot be used in `where`. */
  text,
  z.strictObject({
    values: weights,
    /** Other weights for requests with certain earlier traits. The first match applies. */
    given: z.array(z.strictObject({ where, values: weights })).default([]),
  }),
]);
export type Trait = z.input<typeof traitSchema>;
