import { suggest } from '#core';
import type { Database } from '../engine/database.ts';
import { quote } from '../generate/sql.ts';
import type { Chart } from '../query/chart.ts';
import { BadQuery } from '../query/fragment.ts';
import { METRIC_TABLES } from '../query/sources.ts';
import type { TileConfig } from '../query/tile.ts';

/** A query on all five tables of metrics, whose first column is `metricType`. */
export const allMetrics = (columns: string, where: string): string =>
  Object.entries(METRIC_TABLES)
    .map(([type, table]) => `SELECT ${quote(type)} AS metricType, ${columns} FROM ${table} WHERE ${where}`)
    .join(' UNION ALL ');

/** Throws for a metric that is not stored under that name and type, since an empty result would read as a quiet system. */
export async function requireMetrics(
  database: Database,
  wanted: { metricName?: string; metricType?: string }[],
): Promise<void> {
  const known = await database.rows(`SELECT DISTINCT * FROM (${allMetrics('MetricName', '1')}) ORDER BY ALL`);
  for (const { metricName = '', metricType } of wanted) {
    const types = known.filter((row) => row.MetricName === metricName).map((row) => row.metricType);
    if (types.length === 0) {
      const names = known.map((row) => String(row.MetricName));
      const remedy = names.length > 0 ? suggest(metricName, names) : 'no metrics are stored, so use traces or logs';
      throw new BadQuery(`there is no metric "${metricName}"; ${remedy}`);
    }
    if (metricType && !types.includes(metricType))
      throw new BadQuery(`"${metricName}" is no ${metricType}; set metricType to "${types[0]}"`);
  }
}

/** The same for the metrics that a chart, an alert or a tile selects. Raw SQL and other sources select none. */
export async function requireMetricsOf(database: Database, config: Chart | TileConfig): Promise<void> {
  if ('select' in config && config.sourceId === 'metrics') await requireMetrics(database, config.select);
}
