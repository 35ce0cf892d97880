import type { Database, Table } from '../engine/database.ts';
import { buildChart } from './build-chart.ts';
import type { Chart } from './chart.ts';
import type { Built, Scope } from './scope.ts';

/** A Lucene filter takes `http.route` as it is, so it is natural to write the same where SQL is wanted. */
function explainAttribute(error: Error): never {
  const [, key] = /identifier `([a-z]\w*(?:\.\w+)+)`.*UNKNOWN_IDENTIFIER/s.exec(error.message) ?? [];
  const maps = 'SpanAttributes, LogAttributes, Attributes (of a metric) or ResourceAttributes';
  if (key) error.message += ` In SQL an attribute is a key of ${maps}, as in SpanAttributes['${key}'].`;
  throw error;
}

export async function runBuilt(database: Database, built: Built, maxRows?: number): Promise<Table> {
  const table = await database.table(built.sql, maxRows).catch(explainAttribute);
  return built.columns?.length === table.columns.length ? { ...table, columns: built.columns } : table;
}

/** Runs a chart. `groupsLeftOut` counts those beyond a time series' `seriesLimit`. */
export async function runChart(
  database: Database,
  chart: Chart,
  scope: Scope,
  maxRows?: number,
): Promise<Table & { groupsLeftOut: number }> {
  const built = buildChart(chart, scope);
  if (!chart.stepSeconds || !chart.seriesLimit || built.keyCount < 2) {
    return { ...(await runBuilt(database, built, maxRows)), groupsLeftOut: 0 };
  }
  const table = await runBuilt(database, built);
  const groupOf = (row: unknown[]): string => JSON.stringify(row.slice(1, built.keyCount));
  const ranked = table.rows.toSorted((a, b) => Number(b[built.keyCount]) - Number(a[built.keyCount]));
  const groups = [...new Set(ranked.map(groupOf))];
  const kept = new Set(groups.slice(0, chart.seriesLimit));
  const rows = table.rows.filter((row) => kept.has(groupOf(row)));
  const cut = maxRows !== undefined && rows.length > maxRows;
  return { columns: table.columns, rows: rows.slice(0, maxRows), cut, groupsLeftOut: groups.length - kept.size };
}
