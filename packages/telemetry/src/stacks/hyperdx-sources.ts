import { METRIC_TABLES } from '../query/sources.ts';
import { TABLES } from '../schema.ts';

/** Every eval uses the same three, so that their names give none away. */
export const SOURCE_PREFIX = 'drillbench-';

const ROLLUP_GRANULARITY = '15 minute';

interface Home {
  connection: string;
  database: string;
}

function common({ connection, database }: Home, name: string, tableName: string, time: string) {
  return {
    name: SOURCE_PREFIX + name,
    connection,
    from: { databaseName: database, tableName },
    timestampValueExpression: time,
    serviceNameExpression: 'ServiceName',
    resourceAttributesExpression: 'ResourceAttributes',
    querySettings: [{ setting: 'max_execution_time', value: '30' }],
  };
}

function events(home: Home, name: 'traces' | 'logs', attributes: string, text: string) {
  const table = TABLES[name];
  return {
    ...common(home, name, table, 'Timestamp'),
    traceIdExpression: 'TraceId',
    spanIdExpression: 'SpanId',
    eventAttributesExpression: attributes,
    implicitColumnExpression: text,
    metadataMaterializedViews: {
      keyRollupTable: `${table}_key_rollup_15m`,
      kvRollupTable: `${table}_kv_rollup_15m`,
      granularity: ROLLUP_GRANULARITY,
    },
  };
}

export function traceSource(home: Home) {
  return {
    ...events(home, 'traces', 'SpanAttributes', 'SpanName'),
    kind: 'trace',
    defaultTableSelectExpression: 'Timestamp, ServiceName, StatusCode, round(Duration / 1e6), SpanName',
    durationExpression: 'Duration',
    durationPrecision: 9,
    parentSpanIdExpression: 'ParentSpanId',
    spanNameExpression: 'SpanName',
    spanKindExpression: 'SpanKind',
    statusCodeExpression: 'StatusCode',
    statusMessageExpression: 'StatusMessage',
  };
}

export function logSource(home: Home) {
  return {
    ...events(home, 'logs', 'LogAttributes', 'Body'),
    kind: 'log',
    defaultTableSelectExpression: 'Timestamp, ServiceName, SeverityText, Body',
    severityTextExpression: 'SeverityText',
    bodyExpression: 'Body',
  };
}

export function metricSource(home: Home, logSourceId: string) {
  return { ...common(home, 'metrics', '', 'TimeUnix'), kind: 'metric', metricTables: METRIC_TABLES, logSourceId };
}
