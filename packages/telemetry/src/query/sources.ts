import { z } from 'zod';
import { suggest } from '#core';
import { SCHEMA, TABLES, type TableName } from '../schema.ts';

export const SOURCE_IDS = ['traces', 'logs', 'metrics'] as const;
export const sourceIdSchema = z.enum(SOURCE_IDS);
export type SourceId = z.infer<typeof sourceIdSchema>;
export const eventSourceSchema = z.enum(['traces', 'logs']);

export const METRIC_TABLES = {
  gauge: TABLES.gauge,
  sum: TABLES.sum,
  histogram: TABLES.histogram,
  'exponential histogram': TABLES.exponentialHistogram,
  summary: TABLES.summary,
} as const;
export const metricTypeSchema = z.enum(['gauge', 'sum', 'histogram', 'exponential histogram', 'summary']);
export type MetricType = z.infer<typeof metricTypeSchema>;

/** A table, and the parts that its columns play. */
export interface Source {
  table: TableName;
  time: string;
  /** What a bare search word is looked for in. */
  text: string;
  attributes: string;
  /** What a search shows unless it is asked for more. */
  shown: string;
}

export function sourceOf(id: SourceId, metricType: MetricType = 'gauge'): Source {
  if (id === 'traces') {
    const shown = 'Timestamp, ServiceName, SpanName, StatusCode, Duration / 1e6 AS DurationMs, TraceId, SpanAttributes';
    return { table: TABLES.traces, time: 'Timestamp', text: 'SpanName', attributes: 'SpanAttributes', shown };
  }
  if (id === 'logs') {
    const shown = 'Timestamp, ServiceName, SeverityText, Body, TraceId, LogAttributes';
    return { table: TABLES.logs, time: 'Timestamp', text: 'Body', attributes: 'LogAttributes', shown };
  }
  const shown = 'TimeUnix, ServiceName, MetricName, Attributes';
  return { table: METRIC_TABLES[metricType], time: 'TimeUnix', text: 'MetricName', attributes: 'Attributes', shown };
}

/** The column of this name, in any letter case. */
export function columnOf(source: Source, name: string): { name: string; type: string } | undefined {
  return SCHEMA[source.table].columns.find((column) => column.name.toLowerCase() === name.toLowerCase());
}

export function nearColumns(source: Source, name: string): string {
  const names = SCHEMA[source.table].columns.map((column) => column.name);
  return suggest(name, names);
}
