import { OUR_COMMENT, quote } from '../generate/sql.ts';
import { type Column, SCHEMA, TABLE_NAMES, type TableName } from '../schema.ts';

export const COMMENT = `COMMENT ${quote(OUR_COMMENT)}`;

const index = (name: string, on: string, type: string): string => `INDEX idx_${name} ${on} TYPE ${type}`;
const bloom = (name: string, on: string, rate = 0.01): string => index(name, on, `bloom_filter(${rate}) GRANULARITY 1`);
const text = (name: string, on: string, tokenizer = 'array'): string =>
  index(name, on, `text(tokenizer = '${tokenizer}')`);
const tokens = (name: string, on: string): string => index(name, on, 'tokenbf_v1(32768, 3, 0) GRANULARITY 8');
export const minmax = (name: string, on: string): string => index(name, on, 'minmax GRANULARITY 1');

export const MAPS = {
  otel_traces: { res: 'Resource', span: 'Span' },
  otel_logs: { res: 'Resource', scope: 'Scope', log: 'Log' },
};

function indexesOf(table: TableName, textIndexes: boolean): string[] {
  const isSignal = table === 'otel_traces' || table === 'otel_logs';
  const maps = Object.entries(isSignal ? MAPS[table] : { res: 'Resource', scope: 'Scope', own: '' }).flatMap(
    ([name, map]) => [
      (table === 'otel_logs' && textIndexes ? text : bloom)(`${name}_attr_key`, `mapKeys(${map}Attributes)`),
      isSignal && textIndexes
        ? text(`${name}_attr_items`, `${map}AttributeItems`)
        : bloom(`${name}_attr_value`, `mapValues(${map}Attributes)`),
    ],
  );
  if (table === 'otel_traces') {
    const ids = [
      bloom('trace_id', 'TraceId', 0.001),
      bloom('rum_session_id', '`__hdx_materialized_rum.sessionId`', 0.001),
    ];
    return [...ids, ...maps, minmax('duration', 'Duration'), tokens('lower_span_name', 'lower(SpanName)')];
  }
  if (!isSignal) return [...maps, minmax('time', 'TimeUnix')];
  return textIndexes
    ? [text('trace_id', 'TraceId'), ...maps, text('lower_body', 'lower(Body)', 'splitByNonAlpha')]
    : [bloom('trace_id', 'TraceId', 0.001), ...maps, tokens('lower_body', 'lower(Body)')];
}

function define({ name, type, codec, computed }: Column): string {
  const stored = computed?.as !== 'ALIAS' && type !== 'UInt8';
  const parts = [computed && `${computed.as} ${computed.from}`, stored && `CODEC(${codec ? `${codec}, ` : ''}ZSTD(1))`];
  return [`\`${name}\` ${type}`, ...parts.filter(Boolean)].join(' ');
}

/** HyperDX's tables, with its codecs and indexes but no TTL, which would delete data at an old anchor. */
export function hyperdxTables({ textIndexes }: { textIndexes: boolean }): string[] {
  return TABLE_NAMES.map((table) => {
    const { columns, timeColumn, orderBy } = SCHEMA[table];
    const kept = columns.filter(({ computed }) => textIndexes || computed?.as !== 'ALIAS');
    const blocks = table === 'otel_logs' ? ', enable_block_number_column = 1, enable_block_offset_column = 1' : '';
    return `CREATE TABLE ${table} (${[...kept.map(define), ...indexesOf(table, textIndexes)].join(', ')}) ENGINE = MergeTree
      PARTITION BY toDate(${timeColumn}) ORDER BY (${orderBy}) SETTINGS index_granularity = 8192, ttl_only_drop_parts = 1${blocks} ${COMMENT}`;
  });
}
