import { ATTRIBUTES_TYPE, LC, REPEATED_ATTRIBUTES_TYPE, TABLES } from '../schema.ts';
import type { OperationEntry } from './catalog.ts';
import type { Compilation } from './compilation.ts';
import { talliesOf } from './plan.ts';
import { momentOf, PACKED_TYPE, placeOf, Renderer } from './rendering.ts';
import { SPANS } from './settle-calls.ts';
import { filledTable, hexOf } from './sql.ts';
import { IN_BLOCKS, inTableOrder, ranksOf } from './table-order.ts';

export const SCOPE_VERSION = "'1.32.0'";

export const timestampOf = ({ anchor }: Compilation, time: string): string =>
  `fromUnixTimestamp64Nano((${anchor} + ${time}) * 1000)`;
export const quarterOf = (c: Compilation, time: string): string => `toStartOfFifteenMinutes(${timestampOf(c, time)})`;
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
  const columns = `pod UInt16, service ${LC}, resource ${REPEATED_ATTRIBUTES_TYPE}, nothing ${ATTRIBUTES_TYPE}`;
  return filledTable('scratch_pods', columns, rows);
}

/** The tables of what spans share, and the statements that write and tally a chunk's spans. */
export function compileSpans(c: Compilation): { setup: string[]; write: string; tally: string } {
  const { catalog, texts, failures } = c;
  const [shown, thrown] = [new Renderer(texts.vocabulary), new Renderer(texts.vocabulary)];
  const shapes = catalog.operations.flatMap((operation) =>
    [false, true].map((failed) => {
      const { id, name, kind, field } = operation;
      const attributes = { ...operation.attributes, ...(failed && { 'error.type': '{error.type}' }) };
      const values = shown.pack(texts.values(attributes, `${field}.attributes`), {
        op: id,
        ...(!failed && { failure: 0 }),
      });
      const status = failed ? 'STATUS_CODE_ERROR' : 'STATUS_CODE_OK';
      return [
        id,
        +failed,
        name,
        `SPAN_KIND_${kind.toUpperCase()}`,
        status,
        scopeOf(operation),
        Object.keys(attributes),
        values.pieces,
        values.cost,
      ];
    }),
  );
  const exceptions = failures.entries.map(({ id, type, message, stack, field }) => {
    const said = texts.compile(message, field);
    const trace = [`${type}: `, ...said, ...(stack ? texts.compile(`\n${stack}`, field) : [])];
    const { pieces, cost } = thrown.pack([[type], said, trace]);
    return [id, ['exception'], [pieces], cost];
  });
  const columns = `op UInt16, failed UInt8, name ${LC}, kind ${LC}, status ${LC}, scope ${LC}, keys Array(${LC}), texts ${PACKED_TYPE}, cost UInt64`;
  return {
    setup: [
      ...filledTable('scratch_shapes', columns, shapes),
      ...filledTable(
        'scratch_exceptions',
        `failure UInt16, events Array(${LC}), exceptions Array(${PACKED_TYPE}), exceptionCost UInt64`,
        exceptions,
      ),
    ],
    write: write(c, shown.attributes(), `arrayMap(packed -> ${thrown.each('packed')}, exceptions)`),
    tally: tally(c),
  };
}

function scopeOf({ attributes }: OperationEntry): string {
  const keys = Object.keys(attributes);
  const library = ['db', 'messaging', 'rpc', 'http'].find((prefix) => keys.some((key) => key.startsWith(`${prefix}.`)));
  return library ? `otel.instrumentation.${library}` : 'app';
}

/** A consumer's span links to its producer's, and no other span has links. */
export const hasLinks = ({ catalog }: Compilation): boolean => catalog.calls.some(({ queuedMs }) => queuedMs);

const WRITTEN = `${SPANS} WHERE kept AND NOT late`;
const SHARED = {
  SpanName: 'name',
  SpanKind: 'kind',
  ServiceName: 'service',
  ResourceAttributes: 'resource',
  ScopeName: 'scope',
  ScopeVersion: SCOPE_VERSION,
  StatusCode: 'status',
};

function tally(c: Compilation): string {
  const from = `(SELECT pod, op, failure > 0 AS failed, ${quarterOf(c, 'start')} AS quarter, count() AS n FROM ${WRITTEN}
    GROUP BY pod, op, failed, quarter) AS seen JOIN scratch_pods USING (pod) JOIN scratch_shapes USING (op, failed)`;
  return insertInto(talliesOf(TABLES.traces), { Timestamp: 'quarter', ...SHARED, rows: 'n' }, from);
}

function write(c: Compilation, attributes: string, thrown: string): string {
  const likeness = `${placeOf('pod', 'op', 'failure', '0')} AS likeness`;
  const ranks = ranksOf(c.catalog.operations.map(({ service, name }) => `${service}\0${name}`));
  const rows = inTableOrder(
    {
      columns: ['service', 'resource', 'name', 'kind', 'status', 'scope', 'keys', 'texts', 'events', 'exceptions'],
      cost: 'cost + exceptionCost',
      from: `(SELECT pod, op, failure, failure > 0 AS failed, ${likeness} FROM ${WRITTEN} GROUP BY pod, op, failure) AS seen
      JOIN scratch_pods USING (pod) JOIN scratch_shapes USING (op, failed) LEFT JOIN scratch_exceptions USING (failure)`,
    },
    `SELECT ${likeness}, key, parent, trace, linked, req, traits, start, duration, attempt, sample,
      toInt64(${c.lookups.at(ranks, 'op')}) * ${2 ** 47} + start AS position FROM ${WRITTEN}`,
  );
  const from = `(SELECT *, likeness + sample * ${2 ** 48} AS place, ${momentOf('duration', 'attempt')} AS moment, ${thrown} AS thrown FROM ${rows})`;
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
    ...SHARED,
    SpanAttributes: attributes,
    Duration: 'duration * 1000',
    StatusMessage: 'arrayStringConcat(arrayMap(e -> e[2], thrown))',
    'Events.Timestamp': `arrayMap(e -> ${timestampOf(c, 'start + duration')}, thrown)`,
    'Events.Name': 'events',
    'Events.Attributes':
      "arrayMap(e -> map('exception.type', e[1], 'exception.message', e[2], 'exception.stacktrace', e[3]), thrown)",
    ...(hasLinks(c) && links),
  };
  return `${insertInto(TABLES.traces, values, from)} ${IN_BLOCKS}`;
}
