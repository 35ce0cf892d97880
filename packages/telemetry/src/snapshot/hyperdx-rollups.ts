import { talliesOf } from '../generate/plan.ts';
import { SCHEMA, TABLES } from '../schema.ts';
import { COMMENT, MAPS, minmax } from './hyperdx-layout.ts';

export const SIGNALS = [TABLES.traces, TABLES.logs];
type Signal = (typeof SIGNALS)[number];

const NATIVE = 'NativeColumn';
const NATIVE_COLUMNS = {
  otel_traces: ['ServiceName', 'SpanName', 'SpanKind', 'StatusCode', 'ScopeName', 'ScopeVersion'],
  otel_logs: ['SeverityText', 'ServiceName', 'ScopeName', 'ScopeVersion', 'ResourceSchemaUrl', 'ScopeSchemaUrl'],
};
/** The one map whose values may differ among the rows of a tally. */
const OWN = { otel_traces: 'SpanAttributes', otel_logs: 'LogAttributes' };

/** The rollup that counts a table's values. */
export const valuesOf = (table: Signal): string => `${table}_kv_rollup_15m`;
const identifiersOf = (table: Signal): string[] => [
  ...Object.values(MAPS[table]).map((map) => `${map}Attributes`),
  NATIVE,
];

/** The tables in which HyperDX looks up attribute keys and values, and the views that feed them. */
export function hyperdxRollups(): string[] {
  return SIGNALS.flatMap((table) => [...rollupTables(table), wholeView(table)]);
}

/**
 * The same rollups, in two steps around a plan's run. Meanwhile all that rows share is counted from the plan's tallies,
 * which saves comparing each row's resource with every other's.
 */
export function rollupsAroundPlan(): { before: string[]; after: string[] } {
  const steps = SIGNALS.map((table) => {
    const tallies = talliesOf(table);
    const [ownView, sharedView] = [`${tallies}_own_mv`, `${tallies}_mv`];
    const shared = identifiersOf(table).filter((identifier) => identifier !== OWN[table]);
    const columns = SCHEMA[table].columns
      .filter(({ name }) => ['Timestamp', ...shared, ...NATIVE_COLUMNS[table]].includes(name))
      .map(({ name, type }) => `${name} ${type}`);
    return {
      before: [
        ...rollupTables(table),
        `CREATE TABLE ${tallies} (${columns.join(', ')}, rows UInt64) ENGINE = Null ${COMMENT}`,
        view(sharedView, table, shared, { from: tallies, total: 'sum(rows)' }),
        view(ownView, table, [OWN[table]]),
      ],
      after: [`DROP TABLE ${ownView}`, `DROP TABLE ${sharedView}`, wholeView(table)],
    };
  });
  return { before: steps.flatMap(({ before }) => before), after: steps.flatMap(({ after }) => after) };
}

/** Both rollups of a table, and the view that feeds the keys from the values. */
function rollupTables(table: Signal): string[] {
  const [values, keys] = [valuesOf(table), `${table}_key_rollup_15m`];
  const rollup = (name: string, value: boolean): string => `CREATE TABLE ${name} (Timestamp DateTime,
    ColumnIdentifier LowCardinality(String), Key LowCardinality(String), ${value ? 'Value String, ' : ''}count UInt64,
    ${minmax('count', 'count')}, ${minmax('timestamp', 'Timestamp')}) ENGINE = SummingMergeTree PARTITION BY toDate(Timestamp)
    ORDER BY (ColumnIdentifier, Key, Timestamp${value ? ', Value' : ''}) ${COMMENT}`;
  return [
    rollup(values, true),
    rollup(keys, false),
    `CREATE MATERIALIZED VIEW ${keys}_mv TO ${keys} AS SELECT Timestamp, ColumnIdentifier, Key, sum(count) AS count
      FROM ${values} GROUP BY Timestamp, ColumnIdentifier, Key ${COMMENT}`,
  ];
}

const wholeView = (table: Signal): string => view(`${valuesOf(table)}_mv`, table, identifiersOf(table));

/** A view that adds to a table's rollup of values the entries of some of its identifiers. */
function view(
  name: string,
  table: Signal,
  identifiers: string[],
  { from = table, total = 'count()' }: { from?: string; total?: string } = {},
): string {
  const native = NATIVE_COLUMNS[table];
  const counts = identifiers.map((identifier) => {
    const [map, by] =
      identifier === NATIVE
        ? [`map(${native.map((column) => `'${column}', CAST(${column}, 'String')`)})`, native.join(', ')]
        : [identifier, identifier];
    // What a row shares with thousands of others is counted before its entries are spread out.
    const counted =
      identifier === OWN[table] ? `1 AS n FROM ${from}` : `${total} AS n FROM ${from} GROUP BY bucket, ${by}`;
    // Grouping by a hash takes half the time. The odds that two entries of one block share it are about one in a billion.
    return `SELECT bucket, '${identifier}' AS identifier, any(k) AS key, any(v) AS value, sum(n) AS n
      FROM (SELECT toStartOfFifteenMinutes(Timestamp) AS bucket, ${map} AS entries, ${counted})
      ARRAY JOIN mapKeys(entries) AS k, mapValues(entries) AS v GROUP BY bucket, cityHash64(k, v)`;
  });
  return `CREATE MATERIALIZED VIEW ${name} TO ${valuesOf(table)} AS SELECT bucket AS Timestamp, identifier AS ColumnIdentifier,
    replaceRegexpAll(key, '\\\\[\\\\d+\\\\]', '[*]') AS Key, value AS Value, n AS count FROM (${counts.join(' UNION ALL ')}) ${COMMENT}`;
}
