import { z } from 'zod';
import { type Endpoint, endpoint } from '../http/endpoint.ts';
import { parseInput } from '../http/errors.ts';
import { fieldHolds } from '../http/lists.ts';
import type { Hub } from '../hub.ts';

const UNIT_MS: Record<string, number> = {
  s: 1000,
  m: 60_000,
  h: 3_600_000,
  d: 86_400_000,
  w: 604_800_000,
  M: 2_592_000_000,
};

type Measure<Row> = (rows: Row[]) => number;

function sum<Row>(of: (row: Row) => number | boolean): Measure<Row> {
  return (rows) => rows.reduce((total, row) => total + Number(of(row)), 0);
}

function mean<Row>(of: (row: Row) => number | boolean): Measure<Row> {
  return (rows) => sum(of)(rows) / rows.length;
}

function metricsOf<Row extends { created_at: string }>(
  name: string,
  table: (hub: Hub) => Map<string, Row>,
  fields: (keyof Row & string)[],
  ownMeasures: NoInfer<Record<string, Measure<Row>>>,
): Endpoint {
  const known: Record<string, Measure<Row>> = { count: (rows) => rows.length, ...ownMeasures };
  const field = z.enum(fields);
  const querySchema = z.object({
    date_range: z.object({ start: z.coerce.date(), end: z.coerce.date() }),
    granularity: z
      .string()
      .regex(/^[1-9]\d{0,3}[smhdwM]$/, 'write a span such as 5m, 1h or 1d')
      .optional(),
    measures: z.array(z.enum(Object.keys(known))),
    dimensions: z.array(field).default([]),
    filters: z.partialRecord(field, z.unknown()).optional(),
  });
  return endpoint({
    route: `GET /metrics/${name}`,
    summary: `Add up ${name} from date_range[start] to date_range[end]. measures[]: ${Object.keys(known).join(', ')}. dimensions[] and filters: ${fields.join(', ')}`,
    query: Object.keys(querySchema.shape),
    response: z.object({ data: z.array(z.looseObject({ metrics: z.record(z.string(), z.number()) })) }),
    run({ hub, query }) {
      const { date_range, granularity, measures, dimensions, filters } = parseInput(querySchema, query, 'query');
      const stepMs = granularity && Number.parseInt(granularity, 10) * (UNIT_MS[granularity.slice(-1)] ?? 1);
      const groups = new Map<string, { label: object; rows: Row[] }>();
      for (const row of table(hub).values()) {
        const at = new Date(row.created_at);
        if (at < date_range.start || at > date_range.end) continue;
        if (!Object.entries(filters ?? {}).every(([key, wanted]) => fieldHolds(Reflect.get(row, key), wanted)))
          continue;
        const time_bucket = stepMs ? new Date(Math.floor(at.getTime() / stepMs) * stepMs).toISOString() : null;
        const label = {
          time_bucket,
          dimensions: Object.fromEntries(dimensions.map((key) => [key, Reflect.get(row, key)])),
        };
        const group = groups.get(JSON.stringify(label)) ?? { label, rows: [] };
        group.rows.push(row);
        groups.set(JSON.stringify(label), group);
      }
      const metrics = (rows: Row[]): object => Object.fromEntries(measures.map((each) => [each, known[each]?.(rows)]));
      return { data: [...groups.values()].map(({ label, rows }) => ({ ...label, metrics: metrics(rows) })) };
    },
  });
}

const byStatus: Record<string, Measure<{ status: string }>> = {
  successful_count: sum(({ status }) => status === 'SUCCESSFUL'),
  failed_count: sum(({ status }) => status === 'FAILED'),
  error_rate: mean(({ status }) => status === 'FAILED'),
};

export const metricEndpoints = [
  metricsOf('requests', (hub: Hub) => hub.store.requests, ['source_id', 'rejection_cause'], {
    accepted_count: sum((row) => !row.rejection_cause),
    rejected_count: sum((row) => row.rejection_cause !== null),
    discarded_count: sum((row) => !row.rejection_cause && row.events_count + row.cli_events_count === 0),
    avg_events_per_request: mean((row) => row.events_count),
    avg_ignored_per_request: mean((row) => row.ignored_count),
  }),
  metricsOf(
    'events',
    (hub: Hub) => hub.store.events,
    ['source_id', 'webhook_id', 'destination_id', 'status', 'error_code', 'response_status'],
    {
      ...byStatus,
      scheduled_count: sum((row) => row.status === 'SCHEDULED'),
      paused_count: sum((row) => row.status === 'HOLD'),
      scheduled_retry_count: sum((row) => row.status === 'SCHEDULED' && row.attempts > 0),
      avg_attempts: mean((row) => row.attempts),
    },
  ),
  metricsOf(
    'attempts',
    (hub: Hub) => hub.store.attempts,
    ['destination_id', 'event_id', 'status', 'error_code', 'response_status'],
    {
      ...byStatus,
      delivered_count: sum((row) => row.response_status !== null),
      response_latency_avg: mean((row) => row.response_latency),
      response_latency_max: (rows) => rows.reduce((most, row) => Math.max(most, row.response_latency), 0),
    },
  ),
  metricsOf('transformations', (hub: Hub) => hub.store.executions, ['transformation_id', 'webhook_id', 'log_level'], {
    successful_count: sum((row) => row.log_level !== 'fatal'),
    failed_count: sum((row) => row.log_level === 'fatal'),
    error_rate: mean((row) => row.log_level === 'fatal'),
    error_count: sum((row) => row.log_level === 'error'),
    warn_count: sum((row) => row.log_level === 'warn'),
    info_count: sum((row) => row.log_level === 'info'),
    debug_count: sum((row) => row.log_level === 'debug'),
  }),
];
