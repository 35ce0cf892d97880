import { z } from 'zod';
import { defineTool, type Tool } from '#core';
import type { Database } from '../engine/database.ts';
import { quote } from '../generate/sql.ts';
import { isMatch } from '../query/build-search.ts';
import { SERIES } from '../query/drop-rule.ts';
import { filterShape } from '../query/filter.ts';
import { caveatOf, samplesOf } from '../query/sample.ts';
import { METRIC_TABLES, metricTypeSchema, SOURCE_IDS, sourceIdSchema, sourceOf } from '../query/sources.ts';
import { describeRange, rangeShape, within } from '../query/time-range.ts';
import { SCHEMA } from '../schema.ts';
import { bounded, rowLimit, type Shown } from './bounded.ts';
import { type Desk, scopeOf } from './desk.ts';
import { allMetrics, requireMetrics } from './known-metrics.ts';

const MAX_KEYS = 200;
const SAMPLE_VALUES = 8;
const LISTED_COLUMNS = {
  traces: ['ServiceName', 'SpanName', 'SpanKind', 'StatusCode'],
  logs: ['ServiceName', 'SeverityText'],
};

/** An array of (field, value) for the given columns and for every entry of the given maps. */
export function fieldPairs(columns: string[], maps: string[]): string {
  const own = columns.map((column) => `('${column}', toString(${column}))`);
  const entries = maps.map(
    (map) => `arrayMap((k, v) -> (concat('${map}.', k), v), mapKeys(${map}), mapValues(${map}))`,
  );
  return `arrayConcat([${own.join(', ')}], ${entries.join(', ')})`;
}

async function fieldsOf(database: Database, pairs: string, rows: string): Promise<Shown> {
  const sql = `SELECT pair.1 AS field, count() AS rows, uniq(pair.2) AS distinctValues,
    topK(${SAMPLE_VALUES})(leftUTF8(pair.2, 80)) AS commonValues
    FROM (SELECT arrayJoin(${pairs}) AS pair ${rows}) GROUP BY 1 ORDER BY 1`;
  return bounded(await database.table(sql, MAX_KEYS), 'Narrow it with a filter.', 30_000);
}

export function sourceTools(desk: Desk): Tool[] {
  return [
    defineTool({
      name: 'list_sources',
      description:
        'The sources (traces, logs, metrics), their tables and row counts, and the time that the data covers.',
      input: z.strictObject({}),
      async run(_, call) {
        const sources = SOURCE_IDS.map(async (id) => {
          const tables = id === 'metrics' ? Object.values(METRIC_TABLES) : [sourceOf(id).table];
          const counts = tables.map((table) => `(SELECT count() FROM ${table})`);
          const { rows } = await desk.database.during(call).table(`SELECT ${counts.join(' + ')}`);
          return { id, tables, rows: rows[0]?.[0] };
        });
        return { covers: describeRange(desk.window), sources: await Promise.all(sources) };
      },
    }),
    defineTool({
      name: 'describe_source',
      description:
        "A source's columns, and its attributes with their common values, from a sample of the matching rows.",
      input: z.strictObject({ sourceId: sourceIdSchema, ...filterShape, ...rangeShape }),
      async run(input, call) {
        const source = sourceOf(input.sourceId);
        const stored = SCHEMA[source.table].columns.filter((column) => !column.computed);
        const columns = stored.map(({ name, type }) => `${name} ${type.replace(/LowCardinality\((\w+)\)/g, '$1')}`);
        if (input.sourceId === 'metrics') return { columns, note: 'These are the gauge columns. See list_metrics.' };
        const database = desk.database.during(call);
        const [sample] = await samplesOf(database, source, [isMatch(input, scopeOf(desk, input))]);
        const pairs = fieldPairs(LISTED_COLUMNS[input.sourceId], [source.attributes, 'ResourceAttributes']);
        const fields = await fieldsOf(database, pairs, `FROM ${source.table} WHERE ${sample.holds}`);
        const note = caveatOf({ 'the matching rows': sample });
        return { table: source.table, columns, matching: sample.matching, sampledOneIn: sample.oneIn, fields, note };
      },
    }),
    defineTool({
      name: 'list_metrics',
      description: 'Every metric, with its type, unit, description, services and number of series.',
      input: z.strictObject({
        nameContains: z.string().max(200).default(''),
        metricType: metricTypeSchema.optional(),
        ...rangeShape,
        maxRows: rowLimit(200),
      }),
      async run(input, call) {
        const named = `positionCaseInsensitive(MetricName, ${quote(input.nameContains)}) > 0`;
        const points = allMetrics(
          `toString(MetricName) AS metricName, MetricUnit, MetricDescription, ServiceName, ${SERIES} AS id`,
          `${within('TimeUnix', scopeOf(desk, input).range)} AND ${named}`,
        );
        const sql = `SELECT metricName, metricType, any(MetricUnit) AS unit, any(MetricDescription) AS description,
          arraySort(groupUniqArray(toString(ServiceName))) AS services, uniqExact(id) AS series FROM (${points})
          WHERE ${input.metricType ? `metricType = ${quote(input.metricType)}` : '1'} GROUP BY 1, 2 ORDER BY 1, 2`;
        return bounded(await desk.database.during(call).table(sql, input.maxRows), 'Narrow it with nameContains.');
      },
    }),
    defineTool({
      name: 'describe_metric',
      description: "One metric's type, unit and attributes, with how many values each has and the common ones.",
      input: z.strictObject({ metricName: z.string().max(500), ...rangeShape }),
      async run(input, call) {
        const database = desk.database.during(call);
        const named = `MetricName = ${quote(input.metricName)}`;
        await requireMetrics(database, [input]);
        const [about] = await database.rows(
          `SELECT * FROM (${allMetrics('MetricUnit AS unit, MetricDescription AS description', `${named} LIMIT 1`)})`,
        );
        const table = METRIC_TABLES[metricTypeSchema.parse(about?.metricType)];
        const rows = `FROM ${table} WHERE ${named} AND ${within('TimeUnix', scopeOf(desk, input).range)}`;
        const series = `FROM (SELECT ServiceName, Attributes, ResourceAttributes ${rows} LIMIT 1 BY ${SERIES})`;
        const pairs = fieldPairs(['ServiceName'], ['Attributes', 'ResourceAttributes']);
        return {
          ...about,
          table,
          note: 'In fields, rows counts series.',
          fields: await fieldsOf(database, pairs, series),
        };
      },
    }),
  ];
}
