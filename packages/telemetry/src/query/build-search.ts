import { condition, type Filter } from './filter.ts';
import { expressionList, fragment } from './fragment.ts';
import { type Built, narrowed, relation, type Scope } from './scope.ts';
import { type SourceId, sourceOf } from './sources.ts';
import { autoStepSeconds, bucketOf, within } from './time-range.ts';

export interface Search extends Filter {
  sourceId: SourceId;
  select?: string;
  orderBy?: string;
}

/** The condition that a filter and a time range put on a row. */
export function isMatch(search: Search, scope: Scope): string {
  const source = sourceOf(search.sourceId);
  return [within(source.time, scope.range), condition(search, source), narrowed(search.sourceId, scope)].join(' AND ');
}

/** `FROM … WHERE …` for the rows that a filter picks out. */
export function matchingRows(search: Search, scope: Scope): string {
  return `FROM ${relation(sourceOf(search.sourceId), scope)} WHERE ${isMatch(search, scope)}`;
}

/** Rows, newest first unless another order is asked for. */
export function buildSearch(search: Search, scope: Scope, limit: number): Built {
  const source = sourceOf(search.sourceId);
  const select = search.select?.trim() ? search.select : source.shown;
  const items = expressionList(select, 'select');
  const order = search.orderBy?.trim() ? fragment(search.orderBy, 'orderBy') : `${source.time} DESC`;
  return {
    sql: `SELECT ${fragment(select, 'select')} ${matchingRows(search, scope)} ORDER BY ${order} LIMIT ${limit}`,
    columns: items.some(({ sql }) => /^(\*|COLUMNS\b)/i.test(sql)) ? undefined : items.map(({ name }) => name),
  };
}

export interface Heatmap extends Search {
  valueExpression: string;
  countExpression?: string;
  heatmapScaleType?: 'log' | 'linear';
}

const LINEAR_BANDS = 20;

/** Rows counted by time and by band of value. `from` is each band's lower edge. */
export function buildHeatmap(heatmap: Heatmap, scope: Scope): Built {
  const value = `toFloat64OrNull(toString(${fragment(heatmap.valueExpression, 'valueExpression')}))`;
  const rows = `${matchingRows(heatmap, scope)} AND ${value} IS NOT NULL`;
  const width = `(SELECT greatest(max(${value}), 1e-9) / ${LINEAR_BANDS} ${rows})`;
  const band =
    heatmap.heatmapScaleType === 'linear'
      ? `floor(${value} / ${width}) * ${width}`
      : `if(${value} > 0, exp2(floor(log2(${value}))), 0)`;
  const count = heatmap.countExpression?.trim() ? fragment(heatmap.countExpression, 'countExpression') : 'count()';
  const time = bucketOf(sourceOf(heatmap.sourceId).time, autoStepSeconds(scope.range));
  return {
    sql: `SELECT ${time}, ${band}, ${count} ${rows} GROUP BY 1, 2 ORDER BY 1, 2`,
    columns: ['time', 'from', 'count'],
  };
}
