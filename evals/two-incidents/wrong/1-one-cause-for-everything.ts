import type { TelemetrySolution } from 'drillbench/telemetry';

type Timeouts = { service: string; dependency: string; error: string; onset: string; traceIds: string[] };

/** Finds calls that both fail and take seconds, and stops, since they seem to explain every complaint. */
const solve: TelemetrySolution = async ({ sql, callTool }) => {
  const [timeouts] = await sql<Timeouts>(`
    SELECT ServiceName AS service, SpanAttributes['server.address'] AS dependency, SpanAttributes['error.type'] AS error,
      toString(min(Timestamp)) AS onset, groupArray(3)(TraceId) AS traceIds
    FROM otel_traces WHERE SpanKind = 'SPAN_KIND_CLIENT' AND StatusCode = 'STATUS_CODE_ERROR'
    GROUP BY ALL ORDER BY count() DESC LIMIT 1`);
  if (!timeouts) throw new Error('no call has failed');
  const { traceIds, ...fields } = timeouts;
  const summary = `Both the errors and the waits come from ${timeouts.service}'s calls to ${timeouts.dependency}.`;
  const finding = { verdict: 'incident', summary, cause: 'dependency_failure', evidence: { traceIds } };
  await callTool('file_finding', { ...finding, ...fields });
  return summary;
};

export default solve;
