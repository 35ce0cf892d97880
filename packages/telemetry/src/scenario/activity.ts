import { z } from 'zod';
import { conditionShape, oneOrMore, range, share, where, windowShape } from './condition.ts';
import { failureSchema, logLineSchema, spanLogSchema, weights } from './world.ts';

/** The things besides a story's own values that the leak audit looks at. */
export const SHAPES = [
  'resource keys',
  'attribute keys',
  'empty fields',
  'scope',
  'ids',
  'timing',
  'row order',
  'metric name',
  'precision',
] as const;

export const storyShape = {
  /** Names it as part of the story, an incident or a distractor. The leak audit compares its rows with the rest. */
  story: z.string().optional(),
  /** What is meant to set those rows apart. */
  evidence: z.array(z.enum(SHAPES)).default([]),
};

const arrivalsShape = {
  ...windowShape,
  ...storyShape,
  /** The rate at volume factor 1. It scales with the volume, and rises and falls a little. */
  perMinute: z.number().nonnegative().optional(),
  /** An exact number, in the window or in each repeat of it, at every volume. It adds to `perMinute`. */
  count: z.int().nonnegative().optional(),
  /** The rate climbs from nothing over this many minutes. */
  rampMinutes: z.number().positive().optional(),
  /** Other weights for these traits. */
  traits: z.record(z.string(), weights).default({}),
};
const hasAmount = (given: { perMinute?: number; count?: number }): boolean =>
  given.perMinute !== undefined || given.count !== undefined;

/** Requests that arrive from outside. A surge, load test or periodic job is one more flow. */
export const flowSchema = z
  .strictObject({
    /** Where they enter, as `service/operation`. */
    entry: weights,
    ...arrivalsShape,
  })
  .refine(hasAmount, 'give perMinute or count');
export type Flow = z.input<typeof flowSchema>;

/** Log lines that belong to no trace. */
export const logStreamSchema = z
  .strictObject({
    service: weights,
    /** Only these pods write it. */
    where: where.optional(),
    lines: z.array(logLineSchema.extend({ weight: z.number().positive().default(1) })).min(1),
    ...arrivalsShape,
  })
  .refine(hasAmount, 'give perMinute or count');
export type LogStream = z.input<typeof logStreamSchema>;

/** Something that goes wrong in spans. Everyday errors are faults too, with no window and no `story`. */
export const faultSchema = z.strictObject({
  /** Each is `service/operation`, a service (its server and consumer operations), or `*` (those of every service). */
  on: oneOrMore(z.string()),
  ...conditionShape,
  ...storyShape,
  /** The share of matching spans that it strikes. */
  share: share.default(1),
  /** `share` and `slowBy` grow to their full size over this many minutes. */
  rampMinutes: z.number().positive().optional(),
  /** In place of a share: this many more requests enter in the window, and it strikes them alone, at every volume. */
  plant: z
    .strictObject({ count: z.int().positive(), entry: weights, traits: z.record(z.string(), weights).default({}) })
    .optional(),
  addMs: range.optional(),
  /** Multiplies the span's own time. */
  slowBy: z.number().positive().optional(),
  /** The span fails before it makes any call. With a list, each failure is one of them. */
  fail: oneOrMore(failureSchema).optional(),
  log: spanLogSchema.optional(),
  /** Queued messages for these operations wait until the fault ends. */
  stall: z.boolean().default(false),
});
export type Fault = z.input<typeof faultSchema>;

/** Keeps one trace in so many. Logs and metrics still see every request. The last rule that matches applies. */
export const samplingSchema = z.strictObject({
  ...conditionShape,
  oneIn: z.int().min(1).max(10_000),
  /** For requests that failed. The default is `oneIn`. */
  failedOneIn: z.int().min(1).max(10_000).optional(),
});
export type Sampling = z.input<typeof samplingSchema>;
