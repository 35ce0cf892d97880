import { ConfigError } from '#core';
import { TABLES } from '../schema.ts';
import type { Compilation } from './compilation.ts';
import { BOUNDS_MS, EXPONENTIAL_SCALE, exponentialBucket, scrapesOf } from './metric-samples.ts';
import { PACKED_TYPE, Renderer } from './rendering.ts';
import { filledTable } from './sql.ts';
import { insertInto, SCOPE_VERSION } from './write-spans.ts';

type ParsedMetric = Compilation['scenario']['metrics'][number];
type MetricType = ParsedMetric['type'];

const DELTA = '1';
const CUMULATIVE = '2';
const QUANTILES = [0.5, 0.95, 0.99];

/** The statements that turn `scratch_samples` into rows of the metric tables. */
export function writeMetrics(c: Compilation): string[] {
  const { metrics } = c.scenario;
  const columns = `metric UInt16, type String, name LowCardinality(String), unit String, description String, derived UInt8,
    divisor Float64, bounds Array(Float64), splitKey String, splitText ${PACKED_TYPE}, parts UInt32, churn UInt32`;
  const splits = new Renderer(c.texts.vocabulary);
  const types = [...new Set(metrics.map(({ type }) => type))];
  return [
    ...filledTable(
      'scratch_metrics',
      columns,
      metrics.map((metric, id) => describe(c, metric, id, splits)),
    ),
    ...types.map((type) =>
      type === 'gauge' || type === 'sum' ? writeValues(c, type, splits) : writeDistributions(c, type),
    ),
  ];
}

function describe(c: Compilation, metric: ParsedMetric, id: number, splits: Renderer): unknown[] {
  const { type, name, unit, description } = metric;
  const split = 'read' in metric ? metric.split : undefined;
  if (split && type !== 'gauge' && type !== 'sum')
    throw new ConfigError(`metrics[${id}].split: use it on a gauge or a sum`);
  const derived = 'of' in metric;
  const churn = split?.churnMinutes
    ? Math.ceil((split.churnMinutes * 60) / c.scenario.scrapeSeconds)
    : scrapesOf(c).count;
  return [
    ...[id, type, name, unit, description, +derived],
    derived ? (unit === 's' ? 1e6 : 1e3) : 1,
    BOUNDS_MS.map((ms) => (unit === 's' ? ms / 1000 : ms)),
    split?.attribute ?? '',
    split ? splits.pack([c.texts.compile(split.value, `metrics[${id}].split.value`)]).pieces : [],
    split ? Math.max(split.atLeast, Math.round(split.count * c.volumeFactor)) : 1,
    Math.max(1, churn),
  ];
}

function common(c: Compilation, attributes: string, since: string): Record<string, string> {
  const origin = Math.floor(c.anchor / 1e6) - scrapesOf(c).count * c.scenario.scrapeSeconds;
  const timeOf = (scrape: string): string => `toDateTime(${origin} + (${scrape}) * ${c.scenario.scrapeSeconds})`;
  return {
    ResourceAttributes: 'resource',
    ScopeName: 'service',
    ScopeVersion: SCOPE_VERSION,
    ScopeAttributes: 'nothing',
    ServiceName: 'service',
    MetricName: 'name',
    MetricDescription: 'description',
    MetricUnit: 'unit',
    Attributes: attributes,
    StartTimeUnix: timeOf(since),
    TimeUnix: timeOf('scrape + 1'),
  };
}

const described = (query: string): string =>
  `(SELECT * FROM (${query}) AS points JOIN scratch_metrics USING (metric) JOIN scratch_pods USING (pod))`;
const samplesOf = (type: MetricType): string =>
  `scratch_samples JOIN scratch_metrics USING (metric) WHERE type = '${type}'`;

function writeValues(c: Compilation, type: 'gauge' | 'sum', splits: Renderer): string {
  const amount = type === 'sum' ? 'if(derived, toFloat64(n), total)' : 'total';
  const series = `SELECT metric, pod, attributes, until, min(scrape) AS first,
      groupArrayInsertAt(0., ${scrapesOf(c).count})(amount, toUInt32(scrape)) AS amounts, arrayCumSum(amounts) AS running
    FROM (SELECT metric, pod, attributes, until, scrape, sum(${amount}) AS amount FROM ${samplesOf(type)} GROUP BY ALL)
    GROUP BY metric, pod, attributes, until`;
  // A queue's length is a gauge, but it is the running total of messages that came and went.
  const level =
    type === 'sum' ? 'running[scrape + 1] - running[since]' : 'if(derived, running[scrape + 1], amounts[scrape + 1])';
  const points = `SELECT service, resource, nothing, name, description, unit, attributes, splitKey, splitText, parts, pod, scrape,
      first + intDiv(scrape - first, churn) * churn AS since, ${level} AS level
    FROM ${described(series)} ARRAY JOIN range(first, until) AS scrape`;
  const from = `(SELECT *, part, ${c.draws.hash('toUInt64(since) * 4294967296 + part', 'split')} AS key, key AS req,
      toUInt64(pod) AS place, toUInt64(0) AS traits, traits AS moment FROM (${points}) ARRAY JOIN range(parts) AS part)`;
  const split = c.scenario.metrics.some((metric) => metric.type === type && 'read' in metric && metric.split);
  const attributes = `if(splitKey = '', attributes, mapConcat(attributes, map(splitKey, ${splits.one('splitText')})))`;
  const values = common(c, split ? attributes : 'attributes', 'since');
  if (type === 'gauge') {
    const Value = `if(parts = 1, level, round(level * (0.5 + ${c.draws.unit('key + pod', 'split level')}), 3))`;
    return insertInto(TABLES.gauge, { ...values, Value }, from);
  }
  // Whole counts are dealt round in turn, so that the parts add up to the total and none ever falls.
  const Value = 'if(parts = 1, round(level, 6), floor((level + part) / parts))';
  return insertInto(TABLES.sum, { ...values, Value, AggregationTemporality: CUMULATIVE, IsMonotonic: 'true' }, from);
}

function writeDistributions(c: Compilation, type: Exclude<MetricType, 'gauge' | 'sum'>): string {
  const value = 'total / n / divisor';
  const countAt = (indexes: string): string => `arrayMap(i -> spread.2[indexOf(spread.1, i)], ${indexes})`;
  const ends = { Min: 'least / divisor', Max: 'most / divisor', AggregationTemporality: DELTA };
  const { spread, own } = {
    histogram: {
      spread: `sumMap([toInt32(arrayCount(bound -> bound < ${value}, bounds))], [n])`,
      own: { BucketCounts: countAt('range(toInt32(length(bounds) + 1))'), ExplicitBounds: 'bounds', ...ends },
    },
    exponentialHistogram: {
      spread: `sumMapIf([${exponentialBucket(value)}], [n], total > 0)`,
      own: {
        Scale: String(EXPONENTIAL_SCALE),
        ZeroCount: 'seen - arraySum(spread.2)',
        PositiveOffset: 'spread.1[1]',
        PositiveBucketCounts: countAt('range(spread.1[1], spread.1[-1] + notEmpty(spread.1))'),
        ...ends,
      },
    },
    summary: {
      spread: `quantilesExactWeighted(${QUANTILES})(${value}, n)`,
      own: {
        'ValueAtQuantiles.Quantile': `[${QUANTILES}]`,
        'ValueAtQuantiles.Value': 'arrayMap(q -> round(q, 6), spread)',
      },
    },
  }[type];
  const points = `SELECT metric, pod, attributes, scrape, sum(n) AS seen, sum(total) AS summed, min(low) AS least,
    max(high) AS most, ${spread} AS spread FROM ${samplesOf(type)} GROUP BY metric, pod, attributes, scrape`;
  const values = { ...common(c, 'attributes', 'scrape'), Count: 'seen', Sum: 'round(summed / divisor, 6)', ...own };
  return insertInto(TABLES[type], values, described(points));
}
