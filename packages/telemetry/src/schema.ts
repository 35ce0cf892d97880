/** Every table of a snapshot, by the kind of telemetry it holds. */
export const TABLES = {
  traces: 'otel_traces',
  logs: 'otel_logs',
  gauge: 'otel_metrics_gauge',
  sum: 'otel_metrics_sum',
  histogram: 'otel_metrics_histogram',
  exponentialHistogram: 'otel_metrics_exponential_histogram',
  summary: 'otel_metrics_summary',
} as const;
export type TableKind = keyof typeof TABLES;
export type TableName = (typeof TABLES)[TableKind];
export const TABLE_NAMES: readonly TableName[] = Object.values(TABLES);

export interface Column {
  name: string;
  type: string;
  /** What HyperDX puts before its ZSTD codec. */
  codec?: string;
  /** A column that is worked out from others, and left out of `SELECT *`. */
  computed?: { as: 'MATERIALIZED' | 'ALIAS'; from: string };
}

export interface TableSchema {
  columns: Column[];
  timeColumn: string;
  orderBy: string;
}

export const LC = 'LowCardinality(String)';
export const ATTRIBUTES_TYPE = `Map(${LC}, String)`;
/** For attributes whose values repeat: each is held once, and a row has only its number. */
export const REPEATED_ATTRIBUTES_TYPE = `Map(${LC}, ${LC})`;

const typed = (type: string, ...names: string[]): Column[] => names.map((name) => ({ name, type }));
const items = (...maps: string[]): Column[] =>
  maps.map((map) => ({
    name: `${map}AttributeItems`,
    type: 'Array(String)',
    computed: {
      as: 'ALIAS',
      from: `arrayMap((k, v) -> concat(k, '=', v), ${map}Attributes.keys, ${map}Attributes.values)`,
    },
  }));
const lifted = (type: string, ...keys: string[]): Column[] =>
  keys.map((key) => ({
    name: `__hdx_materialized_${key}`,
    type,
    computed: { as: 'MATERIALIZED', from: `ResourceAttributes['${key}']` },
  }));

const TIMESTAMP: Column = { name: 'Timestamp', type: 'DateTime64(9)', codec: 'Delta(8)' };
const FLAGS = typed('UInt32', 'Flags');
const TEMPORALITY = typed('Int32', 'AggregationTemporality');
const TOTALS: Column[] = [{ name: 'Count', type: 'UInt64', codec: 'Delta(8)' }, ...typed('Float64', 'Sum')];
const EXEMPLARS = [
  ...typed(`Array(${ATTRIBUTES_TYPE})`, 'Exemplars.FilteredAttributes'),
  ...typed('Array(DateTime)', 'Exemplars.TimeUnix'),
  ...typed('Array(Float64)', 'Exemplars.Value'),
  ...typed('Array(String)', 'Exemplars.SpanId', 'Exemplars.TraceId'),
];
const HISTOGRAM_TAIL = [...EXEMPLARS, ...FLAGS, ...typed('Float64', 'Min', 'Max'), ...TEMPORALITY];

const metricTable = (...own: Column[][]): TableSchema => ({
  timeColumn: 'TimeUnix',
  orderBy: 'ServiceName, MetricName, toStartOfHour(TimeUnix), cityHash64(Attributes), TimeUnix',
  columns: [
    ...typed(ATTRIBUTES_TYPE, 'ResourceAttributes'),
    ...typed('String', 'ResourceSchemaUrl', 'ScopeName', 'ScopeVersion'),
    ...typed(ATTRIBUTES_TYPE, 'ScopeAttributes'),
    ...typed('UInt32', 'ScopeDroppedAttrCount'),
    ...typed('String', 'ScopeSchemaUrl'),
    ...typed(LC, 'ServiceName', 'MetricName'),
    ...typed('String', 'MetricDescription', 'MetricUnit'),
    ...typed(ATTRIBUTES_TYPE, 'Attributes'),
    { name: 'StartTimeUnix', type: 'DateTime', codec: 'Delta' },
    { name: 'TimeUnix', type: 'DateTime', codec: 'Delta' },
    ...own.flat(),
  ],
});

/** HyperDX's columns, in its order, and its sorting keys. */
export const SCHEMA: Record<TableName, TableSchema> = {
  otel_traces: {
    timeColumn: 'Timestamp',
    orderBy: 'ServiceName, SpanName, toDateTime(Timestamp)',
    columns: [
      TIMESTAMP,
      ...typed('String', 'TraceId', 'SpanId', 'ParentSpanId', 'TraceState'),
      ...typed(LC, 'SpanName', 'SpanKind', 'ServiceName'),
      ...typed(ATTRIBUTES_TYPE, 'ResourceAttributes'),
      ...typed('String', 'ScopeName', 'ScopeVersion'),
      ...typed(ATTRIBUTES_TYPE, 'SpanAttributes'),
      ...typed('UInt64', 'Duration'),
      ...typed(LC, 'StatusCode'),
      ...typed('String', 'StatusMessage'),
      ...typed('Array(DateTime64(9))', 'Events.Timestamp'),
      ...typed(`Array(${LC})`, 'Events.Name'),
      ...typed(`Array(${ATTRIBUTES_TYPE})`, 'Events.Attributes'),
      ...typed('Array(String)', 'Links.TraceId', 'Links.SpanId', 'Links.TraceState'),
      ...typed(`Array(${ATTRIBUTES_TYPE})`, 'Links.Attributes'),
      ...lifted('String', 'rum.sessionId'),
      {
        name: 'SampleRate',
        type: 'UInt64',
        codec: 'T64',
        computed: { as: 'MATERIALIZED', from: "greatest(toUInt64OrZero(SpanAttributes['SampleRate']), 1)" },
      },
      ...items('Resource', 'Span'),
    ],
  },
  otel_logs: {
    timeColumn: 'Timestamp',
    orderBy: 'toStartOfFiveMinutes(Timestamp), ServiceName, Timestamp',
    columns: [
      TIMESTAMP,
      ...typed('String', 'TraceId', 'SpanId'),
      ...typed('UInt8', 'TraceFlags'),
      ...typed(LC, 'SeverityText'),
      ...typed('UInt8', 'SeverityNumber'),
      ...typed(LC, 'ServiceName'),
      ...typed('String', 'Body'),
      ...typed(LC, 'ResourceSchemaUrl'),
      ...typed(ATTRIBUTES_TYPE, 'ResourceAttributes'),
      ...typed(LC, 'ScopeSchemaUrl'),
      ...typed('String', 'ScopeName'),
      ...typed(LC, 'ScopeVersion'),
      ...typed(ATTRIBUTES_TYPE, 'ScopeAttributes', 'LogAttributes'),
      ...typed('String', 'EventName'),
      ...lifted(LC, ...['cluster', 'container', 'deployment', 'namespace', 'node', 'pod'].map((k) => `k8s.${k}.name`)),
      ...lifted(LC, 'k8s.pod.uid', 'deployment.environment.name'),
      ...items('Resource', 'Scope', 'Log'),
    ],
  },
  otel_metrics_gauge: metricTable(typed('Float64', 'Value'), FLAGS, EXEMPLARS),
  otel_metrics_sum: metricTable(typed('Float64', 'Value'), FLAGS, EXEMPLARS, TEMPORALITY, typed('Bool', 'IsMonotonic')),
  otel_metrics_histogram: metricTable(
    TOTALS,
    typed('Array(UInt64)', 'BucketCounts'),
    typed('Array(Float64)', 'ExplicitBounds'),
    HISTOGRAM_TAIL,
  ),
  otel_metrics_exponential_histogram: metricTable(
    TOTALS,
    typed('Int32', 'Scale'),
    typed('UInt64', 'ZeroCount'),
    ...['Positive', 'Negative'].map((side) => [
      ...typed('Int32', `${side}Offset`),
      ...typed('Array(UInt64)', `${side}BucketCounts`),
    ]),
    HISTOGRAM_TAIL,
  ),
  otel_metrics_summary: metricTable(
    TOTALS,
    typed('Array(Float64)', 'ValueAtQuantiles.Quantile', 'ValueAtQuantiles.Value'),
    FLAGS,
  ),
};
