import { z } from 'zod';
import { storyShape } from './activity.ts';
import { oneOrMore, where, windowShape } from './condition.ts';
import { attributes } from './world.ts';

/** One scrape of one series. */
export interface Scrape {
  /** Minutes from now, at the end of the interval. */
  minute: number;
  service: string;
  resource: Record<string, string>;
  attributes: Record<string, string>;
  /** A repeatable draw in [0, 1), new at each call. */
  noise(): number;
}

/** A gauge's level, a sum's increase in the interval, or the values that a histogram or summary saw in it. */
export type Reading = (scrape: Scrape) => number | number[];

const common = {
  name: z.string(),
  /** Sums are cumulative and monotonic, and histograms are deltas. */
  type: z.enum(['gauge', 'sum', 'histogram', 'exponentialHistogram', 'summary']),
  unit: z.string().default(''),
  description: z.string().default(''),
  from: windowShape.from,
  to: windowShape.to,
  /** Only these pods report it. */
  where: where.optional(),
  ...storyShape,
  /** The series that belong to the `story`, by resource or point attributes. The default is all of them. */
  storyWhere: where.optional(),
};

/** A metric with a series for each pod of its services and each combination of its attributes. */
const scriptedSchema = z.strictObject({
  ...common,
  service: oneOrMore(z.string()),
  attributes: z.record(z.string(), oneOrMore(z.string())).default({}),
  read: z.custom<Reading>((value) => typeof value === 'function', 'give a function of the scrape'),
  /** Spreads each series of a gauge or sum over `count` values of one more attribute. A sum is shared out. */
  split: z
    .strictObject({
      attribute: z.string(),
      /** Text with draws, such as `u_{hex:8}`. */
      value: z.string(),
      /** At volume factor 1. It scales with the volume, down to `atLeast`. */
      count: z.int().positive(),
      atLeast: z.int().positive().default(1),
      /** The values are replaced by new ones this often. */
      churnMinutes: z.number().positive().optional(),
    })
    .optional(),
});

/**
 * A metric that is worked out from spans, so that it agrees with them. A sum counts them, a histogram or summary holds
 * their durations (in ms, or in seconds if `unit` is `s`), and a gauge is the number of messages queued for them.
 */
const derivedSchema = z.strictObject({
  ...common,
  /** As a fault's `on`. */
  of: oneOrMore(z.string()),
  /** May name `{operation}`, `{status}`, `{error.type}`, resource attributes and traits with listed values. */
  attributes: attributes.default({}),
});

export type Metric = z.input<typeof scriptedSchema> | z.input<typeof derivedSchema>;

// A plain union could not say which field of a metric is wrong.
export const metricSchema = z.preprocess(
  (metric: Metric) => ({ ...metric, derived: 'of' in Object(metric) }),
  z.discriminatedUnion('derived', [
    scriptedSchema.extend({ derived: z.literal(false) }),
    derivedSchema.extend({ derived: z.literal(true) }),
  ]),
);
export type ScriptedMetric = z.output<typeof scriptedSchema>;
export type DerivedMetric = z.output<typeof derivedSchema>;
