import { identifier, mapTokens } from '../engine/sql-text.ts';
import type { Chart, Series } from './chart.ts';
import { condition } from './filter.ts';
import { BadQuery, expressionList, fragment, type Named } from './fragment.ts';
import { aggregate, metricSeries } from './metric-series.ts';
import { type Built, narrowed, relation, type Scope } from './scope.ts';
import { columnOf, sourceOf } from './sources.ts';
import { bucketOf, within } from './time-range.ts';

/** What a chart selects from, and the SQL for each of its keys and select items there. */
interface Plan {
  from: string;
  keys: Named[];
  values: string[];
}

/** A chart's SQL. Its columns are the bucket (in a time series), the groups, then the values. */
export function buildChart(chart: Chart, scope: Scope): Built & { columns: string[]; keyCount: number } {
  const source = sourceOf(chart.sourceId);
  const bucket = chart.stepSeconds && { sql: bucketOf(source.time, chart.stepSeconds), name: 'time', aliased: false };
  const wanted = [...(bucket ? [bucket] : []), ...expressionList(chart.groupBy, 'groupBy')];
  const { from, keys, values } = (chart.sourceId === 'metrics' ? planMetrics : planEvents)(chart, wanted, scope);
  const outputs = [...keys, ...valueColumns(chart, values)];
  const columns = outputs.map(({ name }) => name);
  const selected = outputs.map(({ sql, name, aliased }, at) => {
    if (aliased && columns.indexOf(name) < at) throw new BadQuery(`two columns are called "${name}"; rename one`);
    // In ClickHouse an alias hides the column of the same name from the rest of the query.
    const hides = chart.sourceId !== 'metrics' && columnOf(source, name)?.name === name;
    return aliased && !hides ? `${sql} AS ${identifier(name)}` : sql;
  });
  const places = keys.map((_, at) => `${at + 1}`);
  const order = bucket
    ? places
    : [chart.orderBy ? fragment(chart.orderBy, 'orderBy') : `${keys.length + 1} DESC`, ...places];
  const clauses = [
    `SELECT ${selected.join(', ')} FROM ${from}`,
    keys.length > 0 && `GROUP BY ${places.join(', ')}`,
    chart.having?.trim() && `HAVING (${fragment(chart.having, 'having')})`,
    keys.length > 0 && `ORDER BY ${order.join(', ')}`,
    chart.limit && `LIMIT ${chart.limit}`,
  ];
  return { sql: clauses.filter(Boolean).join(' '), columns, keyCount: keys.length };
}

function planEvents(chart: Chart, keys: Named[], scope: Scope): Plan {
  const source = sourceOf(chart.sourceId);
  const filters = chart.select.map((series) => condition(series, source));
  const values = chart.select.map((series, at) => {
    if (series.aggFn === 'increase' || series.metricName) {
      throw new BadQuery('increase and metricName are for the metrics source; set sourceId to "metrics"');
    }
    const value =
      series.aggFn === 'count' ? '' : fragment(series.valueExpression ?? '', `select[${at}].valueExpression`);
    return aggregate(series, /^\w*$/.test(value) ? value : `(${value})`, source.time, filters[at]);
  });
  // A group that no select item sees is left out, and not shown with zeros.
  const seen = `(${[...new Set(filters)].join(' OR ')})`;
  const where = [within(source.time, scope.range), condition(chart, source), narrowed(chart.sourceId, scope), seen];
  return { from: `${relation(source, scope)} WHERE ${where.join(' AND ')}`, keys, values };
}

/** Each item may read another table, so each is aggregated alone and the results are laid side by side. */
function planMetrics(chart: Chart, keys: Named[], scope: Scope): Plan {
  const parts = chart.select.map((series, item) => {
    if (series.aggFn === 'none' || (series.valueExpression && series.valueExpression !== 'Value')) {
      throw new BadQuery('a select item on metrics aggregates the metric itself; leave out valueExpression');
    }
    const { from, value } = metricSeries(series, chart, scope);
    const selected = [...keys.map(({ sql }, at) => `${sql} AS _key${at}`), `${item} AS _item`];
    const groups = keys.length > 0 ? ` GROUP BY ${keys.map((_, at) => `_key${at}`).join(', ')}` : '';
    return `SELECT ${selected.join(', ')}, CAST(${value}, 'Nullable(Float64)') AS _value FROM ${from}${groups}`;
  });
  return {
    from: `(${parts.join(' UNION ALL ')})`,
    keys: keys.map(({ name }, at) => ({ sql: `_key${at}`, name, aliased: true })),
    values: chart.select.map((_, item) => `maxIf(_value, _item = ${item})`),
  };
}

function valueColumns({ select, asRatio, formulas = [] }: Chart, values: string[]): Named[] {
  const items = select.map((series, at) => ({ sql: values[at] ?? '', name: nameOf(series), aliased: !!series.alias }));
  if (asRatio && (items.length !== 2 || formulas.length > 0)) {
    throw new BadQuery('asRatio needs exactly two select items and no formulas');
  }
  if (asRatio) return [{ sql: formulaSql('A / B', values), name: 'ratio', aliased: true }];
  const named = items.map((item, at) => {
    const repeated = !item.aliased && items.some((other, before) => before < at && other.name === item.name);
    return repeated ? { ...item, name: `${item.name} (${String.fromCharCode(65 + at)})` } : item;
  });
  const derived = formulas.map(({ expression, alias }) => ({
    sql: formulaSql(expression, values),
    name: alias ?? expression,
    aliased: alias !== undefined,
  }));
  return [...named, ...derived];
}

function nameOf({ alias, aggFn, level, valueExpression, metricName }: Series): string {
  const verb = aggFn === 'quantile' ? `p${Number(((level ?? 0) * 100).toFixed(4))}` : aggFn;
  const subject = metricName ?? (aggFn === 'count' ? '' : valueExpression);
  return alias ?? (aggFn === 'none' && subject ? subject : subject ? `${verb}(${subject})` : verb);
}

function formulaSql(expression: string, values: string[]): string {
  const sql = mapTokens(fragment(expression, 'a formula'), (token) => {
    if (/^(\d+(e\d+)?|[-+*/().])$/.test(token)) return token;
    const value = /^[A-Z]$/.test(token) ? values[token.charCodeAt(0) - 65] : undefined;
    if (value !== undefined) return `toFloat64(${value})`;
    const last = String.fromCharCode(64 + values.length);
    throw new BadQuery(`the formula "${expression}" holds "${token}"; use numbers, + - * /, brackets and A to ${last}`);
  });
  return `ifNotFinite(toFloat64(${sql}), NULL)`;
}
