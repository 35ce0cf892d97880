import { z } from 'zod';
import { filterShape, sqlText } from './filter.ts';
import { metricTypeSchema, sourceIdSchema } from './sources.ts';

const MAX_SERIES = 20;
const AGGREGATES = ['count', 'count_distinct', 'sum', 'avg', 'min', 'max', 'quantile'] as const;

export const numberFormatSchema = z
  .looseObject({ output: z.string().optional(), factor: z.number().optional() })
  .describe('Display only. Nanoseconds as a duration: {"output":"duration","factor":1e-9}.');

export const seriesSchema = z.strictObject({
  aggFn: z.enum([...AGGREGATES, 'last_value', 'any', 'increase', 'none']).describe('With none, aggregate it yourself.'),
  valueExpression: sqlText.optional().describe('SQL, such as Duration / 1e6. Not for count, or for metrics.'),
  level: z.number().min(0).max(1).optional().describe('For quantile, such as 0.95.'),
  ...filterShape,
  alias: z.string().min(1).max(200).optional(),
  numberFormat: numberFormatSchema.optional(),
  metricName: z.string().max(500).optional(),
  metricType: metricTypeSchema.optional(),
  isDelta: z.boolean().optional().describe("Use a gauge's change from point to point."),
});
export type Series = z.infer<typeof seriesSchema>;

const formulaSchema = z.strictObject({
  expression: z.string().max(500).describe('Arithmetic on the select items A, B, …, such as 100 * A / B.'),
  alias: z.string().min(1).max(200).optional(),
  numberFormat: numberFormatSchema.optional(),
});

export const chartShape = {
  sourceId: sourceIdSchema,
  select: z.array(seriesSchema).min(1).max(MAX_SERIES),
  groupBy: sqlText.optional().describe("SQL, comma-separated: ServiceName, SpanAttributes['http.route'] AS route."),
  asRatio: z.boolean().optional().describe('Give the first of two select items divided by the second.'),
  formulas: z.array(formulaSchema).max(MAX_SERIES).optional().describe('More columns, after the select items.'),
};

export const rankingShape = {
  having: sqlText.optional().describe('SQL on aliases or aggregates.'),
  orderBy: sqlText.optional().describe('SQL, such as errors DESC. The default is the first value, largest first.'),
};

/** Aggregates of one source. Tiles, alerts, tools and scorers all describe their numbers this way. */
export type Chart = z.infer<z.ZodObject<typeof chartShape & typeof rankingShape & typeof filterShape>> & {
  /** Makes it a time series, whose first column is the start of each bucket. */
  stepSeconds?: number;
  /** In a time series, keeps the groups with the highest peaks. */
  seriesLimit?: number;
  limit?: number;
};

export const METRIC_HELP =
  'On the metrics source each select item names a metricName and metricType. For a gauge, sum adds up the mean of ' +
  'each series. For a counter (type sum), sum and increase give the rise, allowing for restarts; the rest see its ' +
  'running value. Histograms take count, sum, avg, min, max and quantile. Summaries need the sql tool.';
