import type { LeaseRequest } from '#core';
import { TABLES } from '../schema.ts';

const WORK =
  'When you are asked for a dashboard, an alert or a drop rule, it counts only once it is saved with the tools for that.';

const HYPERDX_CAVEAT =
  "HyperDX's describe_source takes its sample values and attribute keys from the last 24 hours of the real clock, " +
  'whatever the time of this data, so they may be empty or incomplete. Its list of columns is sound. Find real keys ' +
  'and values with queries that state their own time range.';

/** What every agent is told about the project. It is the same for every eval. */
export function briefingFor(request: LeaseRequest, filing: string, onHyperdx: boolean): string {
  const now =
    `The time now is ${request.anchorTime}. Count "the last hour" and the like back from it, and give queries ` +
    'explicit times: the system clock, and now() in SQL, tell another time, at which there is no data.';
  const direct =
    `It can also be queried over ClickHouse's HTTP interface at $CLICKHOUSE_URL, read-only, in the tables ` +
    `${TABLES.traces}, ${TABLES.logs} and otel_metrics_*.`;
  const data = `You have the OpenTelemetry data of a production system. ${request.directAccess ? direct : ''}`;
  return [data.trim(), !request.live && now, onHyperdx && HYPERDX_CAVEAT, filing, WORK].filter(Boolean).join('\n\n');
}
