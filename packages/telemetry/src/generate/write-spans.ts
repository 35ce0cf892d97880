import { ATTRIBUTES_TYPE, TABLES } from '../schema.ts';
import type { OperationEntry } from './catalog.ts';
import type { Compilation } from './compilation.ts';
import { SPANS } from './settle-calls.ts';
import { filledTable, hexOf } from './sql.ts';
import { momentOf, placeOf, renderEach } from './texts.ts';

const LC = 'LowCardinality(String)';
export const TEXTS_TYPE = 'Array(Array(UInt64))';
export const SCOPE_VERSION = "'1.32.0'";

export const timestampOf = ({ anchor }: Compilation, time: string): string =>
  `fromUnixTimestamp64Nano((${anchor} + ${time}) * 1000)`;
export const traceIdOf = ({ draws }: Compilation, trace: string): string =>
  `concat(${hexOf(draws.hash(trace, 'trace id'))}, ${hexOf(draws.hash(trace, 'trace id, second half'))})`;

/** An INSERT whose columns are named beside their values. */
export function insertInto(table: string, values: Record<string, string>, from: string): string {
  const columns = Object.keys(values).map((name) => `\`${name}\``);
  return `INSERT INTO ${table} (${columns.join(', ')}) SELECT ${Object.values(values).join(', ')} FROM ${from}`;
}

export function podTable({ catalog }: Compilation): string[] {
  const rows = catalog.pods.map(({ id, service, resource }) => [id, service, resource, {}]);
  // Copying `nothing` down a column is far cheaper than letting the engine make an empty map for each row.
  const columns = `pod UInt16, service ${LC}, resource ${ATTRIBUTES_TYPE}, nothing ${ATTRIBUTES_TYPE}`;
  return filledTable('scratch_pods', columns, rows);
}

/** What all spans of one operation share, and what all spans with one failure share. */
export function spanTables({ catalog, texts, failures }: Compilation): string[] {
  const shapes = catalog.operations.flatMap((operation) =>
    [false, true].map((failed) => {
      const { id, name, kind, attributes, field } = operation;
      const shown = texts.attributes(
        { ...attributes, ...(failed && { 'error.type': '{error.type}' }) },
        `${field}.attributes`,
      );
      const status = failed ? 'STATUS_CODE_ERROR' : 'STATUS_CODE_OK';
      return [id, +failed, name, `SPAN_KIND_${kind.toUpperCase()}`, status, scopeOf(operation), ...shown];
    }),
  );
  const exceptions = failures.entries.map(({ id, type, message, stack, field }) => {
    const said = texts.compile(message, field);
    const trace = [...texts.literal(`${type}: `), ...said, ...(stack ? texts.compile(`\n${stack}`, field) : [])];
    return [id, [texts.literal(type), said, trace]];
  });
  const columns = `op UInt16, failed UInt8, name ${LC}, kind ${LC}, status ${LC}, scope String, keys Array(${LC}), texts ${TEXTS_TYPE}`;
  return [
    ...filledTable('scratch_shapes', columns, shapes),
    ...filledTable('scratch_exceptions', `failure UInt16, exception ${TEXTS_TYPE}`, exceptions),
  ];
}

function scopeOf({ attributes }: OperationEntry): string {
  const keys = Object.keys(attributes);
  const library = ['db', 'messaging', 'rpc', 'http'].find((prefix) => keys.some((key) => key.startsWith(`${prefix}.`)));
  return library ? `otel.instrumentation.${library}` : 'app';
}

/**
 * Rows are gathered by pod and operation, joined with what those share, and spread out again. Copying a map down a
 * column is about ten times cheaper than looking it up for each row.
 */
export function writeSpans(c: Compilation): string {
  const row = `(key, parent, trace, linked, req, traits, ${placeOf('pod', 'op', 'failure', 'sample')},
    ${momentOf('duration', 'attempt')}, start, duration)`;
  const groups = `SELECT pod, op, failure, failure > 0 AS failed, groupArray(${row}) AS rows FROM ${SPANS}
    WHERE kept AND NOT late GROUP BY pod, op, failure`;
  const from = `(SELECT service, resource, name, kind, status, scope, keys, texts, exception, row.1 AS key, row.2 AS parent,
      row.3 AS trace, row.4 AS linked, row.5 AS req, row.6 AS traits, row.7 AS place, row.8 AS moment, row.9 AS start,
      row.10 AS duration, ${renderEach('exception')} AS thrown
    FROM (SELECT * FROM (${groups}) AS g JOIN scratch_pods USING (pod) JOIN scratch_shapes USING (op, failed)
      LEFT JOIN scratch_exceptions USING (failure) ORDER BY pod, op, failure) ARRAY JOIN rows AS row)`;
  const ifFailed = (value: string): string => `arrayMap(i -> ${value}, range(notEmpty(thrown)))`;
  const ifLinked = (value: string): string => `arrayMap(i -> ${value}, range(linked != 0))`;
  const links = {
    'Links.TraceId': ifLinked(traceIdOf(c, 'linked')),
    'Links.SpanId': ifLinked(hexOf('parent')),
    'Links.TraceState': ifLinked("''"),
    'Links.Attributes': ifLinked("CAST(map(), 'Map(String, String)')"),
  };
  const values = {
    Timestamp: timestampOf(c, 'start'),
    TraceId: traceIdOf(c, 'trace'),
    SpanId: hexOf('key'),
    ParentSpanId: `if(key = trace, '', ${hexOf('parent')})`,
    SpanName: 'name',
    SpanKind: 'kind',
    ServiceName: 'service',
    ResourceAttributes: 'resource',
    ScopeName: 'scope',
    ScopeVersion: SCOPE_VERSION,
    SpanAttributes: `mapFromArrays(keys, ${renderEach('texts')})`,
    Duration: 'duration * 1000',
    StatusCode: 'status',
    StatusMessage: 'thrown[2]',
    'Events.Timestamp': ifFailed(timestampOf(c, 'start + duration')),
    'Events.Name': ifFailed("'exception'"),
    'Events.Attributes': ifFailed(
      "map('exception.type', thrown[1], 'exception.message', thrown[2], 'exception.stacktrace', thrown[3])",
    ),
    ...(c.catalog.calls.some(({ queuedMs }) => queuedMs) && links),
  };
  return insertInto(TABLES.traces, values, from);
}
