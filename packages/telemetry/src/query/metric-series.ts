import { quote } from '../generate/sql.ts';
import type { Chart, Series } from './chart.ts';
import { condition } from './filter.ts';
import { BadQuery } from './fragment.ts';
import { narrowed, relation, type Scope } from './scope.ts';
import { sourceOf } from './sources.ts';
import { bucketOf, instant, within } from './time-range.ts';

const EARLIER = 'OVER (PARTITION BY _series ORDER BY TimeUnix ROWS BETWEEN 1 PRECEDING AND CURRENT ROW)';
const PREVIOUS = `lagInFrame(toNullable(Value)) ${EARLIER}`;

/** One metric's points, and the aggregate of them that a select item asks for. */
export function metricSeries(series: Series, chart: Chart, scope: Scope): { from: string; value: string } {
  const { metricName, metricType } = series;
  if (!metricName || !metricType) {
    throw new BadQuery('a select item on metrics needs metricName and metricType; list_metrics gives both');
  }
  if (metricType === 'summary') {
    throw new BadQuery("a summary's quantiles cannot be merged; read otel_metrics_summary with the sql tool");
  }
  const source = sourceOf('metrics', metricType);
  const filters = [condition(series, source), condition(chart, source), narrowed('metrics', scope)].join(' AND ');
  const points = `${relation(source, scope)} WHERE MetricName = ${quote(metricName)} AND ${filters}`;
  const inRange = within('TimeUnix', scope.range);
  if (metricType === 'histogram' || metricType === 'exponential histogram') {
    return { from: `${points} AND ${inRange}`, value: ofHistogram(series) };
  }
  // The point before the range is needed to know the first change in it, so the range is applied afterwards.
  const changes = (change: string): string => `(SELECT *, ${change} AS _change FROM ${points}) WHERE ${inRange}`;
  const adds = series.aggFn === 'sum' || series.aggFn === 'increase';
  if (metricType === 'sum' && adds) return { from: changes(rise(scope)), value: 'sum(_change)' };
  if (series.isDelta || series.aggFn === 'increase') {
    return { from: changes(`Value - ${PREVIOUS}`), value: aggregate(series, '_change', 'TimeUnix') };
  }
  if (!adds) {
    const counted = series.aggFn === 'count_distinct' && !series.valueExpression ? '_series' : 'Value';
    return { from: `${points} AND ${inRange}`, value: aggregate(series, counted, 'TimeUnix') };
  }
  const bucket = chart.stepSeconds ? `, ${bucketOf('TimeUnix', chart.stepSeconds)}` : '';
  const from = `(SELECT *, count() OVER (PARTITION BY _series${bucket}) AS _points FROM ${points} AND ${inRange})`;
  return { from, value: 'sum(Value / _points)' };
}

function rise({ range }: Scope): string {
  const restarted = `Value < ${PREVIOUS} OR StartTimeUnix != lagInFrame(StartTimeUnix) ${EARLIER}`;
  return `multiIf(AggregationTemporality = 1, Value,
    isNull(${PREVIOUS}), if(StartTimeUnix >= ${instant(range.start)}, Value, 0),
    IsMonotonic AND (${restarted}), Value, Value - ${PREVIOUS})`;
}

/** An aggregate of one value, over the rows for which `only` holds. */
export function aggregate(series: Series, value: string, time: string, only = '1'): string {
  const over = (name: string, ...args: string[]): string =>
    only === '1' ? `${name}(${args.join(', ')})` : `${name}If(${[...args, only].join(', ')})`;
  // Attributes are text, and an empty one must not count as 0.
  const number = /^\w+$/.test(value) && value !== 'Body' ? value : `toFloat64OrNull(toString(${value}))`;
  switch (series.aggFn) {
    case 'count':
      return over('count');
    case 'count_distinct':
      return over('uniqExact', value);
    case 'sum':
    case 'increase':
      return over('sum', number);
    case 'last_value':
      return over('argMaxOrNull', value, time);
    case 'any':
      return over('anyOrNull', value);
    case 'quantile':
      return `quantileExactOrNull${only === '1' ? '' : 'If'}(${levelOf(series)})(${number}${only === '1' ? '' : `, ${only}`})`;
    case 'none':
      if (only !== '1') throw new BadQuery('with aggFn "none", put the filter in the expression, as in countIf(…)');
      return value;
    default:
      return over(`${series.aggFn}OrNull`, number);
  }
}

function levelOf({ level }: Series): string {
  if (level === undefined) throw new BadQuery('quantile needs a level, such as 0.95');
  return level.toFixed(6);
}

function ofHistogram(series: Series): string {
  const totals: Partial<Record<Series['aggFn'], string>> = {
    count: 'sum(Count)',
    increase: 'sum(Count)',
    sum: 'sum(Sum)',
    avg: 'sum(Sum) / nullIf(sum(Count), 0)',
    min: 'minOrNullIf(Min, Count > 0)',
    max: 'maxOrNullIf(Max, Count > 0)',
  };
  const total = totals[series.aggFn];
  if (total) return total;
  if (series.aggFn !== 'quantile') throw new BadQuery('on a histogram use count, sum, avg, min, max or quantile');
  const level = levelOf(series);
  if (series.metricType === 'exponential histogram') {
    const middle = 'exp2((PositiveOffset + i - 0.5) / exp2(Scale))';
    const values = `arrayPushFront(arrayMap(i -> ${middle}, arrayEnumerate(PositiveBucketCounts)), 0)`;
    const counts = 'arrayPushFront(PositiveBucketCounts, ZeroCount)';
    return `if(sum(Count) = 0, NULL, quantileExactWeightedArray(${level})(${values}, ${counts}))`;
  }
  // As Prometheus does: linear within the bucket that holds the rank, and the highest bound for the open bucket.
  const [counts, bounds, rank] = ['sumForEach(BucketCounts)', 'any(ExplicitBounds)', `${level} * sum(Count)`];
  const at = `arrayFirstIndex((seen, wanted) -> seen > 0 AND seen >= wanted, arrayCumSum(${counts}),
    arrayWithConstant(length(${counts}), ${rank}))`;
  const below = `arraySum(arraySlice(${counts}, 1, ${at} - 1))`;
  const low = `arrayPushFront(${bounds}, 0)[${at}]`;
  const high = `arrayPushBack(${bounds}, ${bounds}[-1])[${at}]`;
  return `if(sum(Count) = 0, NULL, ${low} + (${high} - ${low}) * (${rank} - ${below}) / ${counts}[${at}])`;
}
