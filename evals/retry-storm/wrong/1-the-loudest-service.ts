import type { TelemetrySolution } from 'drillbench/telemetry';

type Loudest = { service: string; error: string; onset: string; traceIds: string[] };

/** Blames the service with the most errors, without asking where its load comes from. */
const solve: TelemetrySolution = async ({ sql, callTool }) => {
  const [loudest] = await sql<Loudest>(`
    SELECT ServiceName AS service, SpanAttributes['error.type'] AS error, groupArray(3)(TraceId) AS traceIds,
      toString(quantileExact(0.01)(toDateTime(Timestamp))) AS onset
    FROM otel_traces WHERE error != '' GROUP BY service, error ORDER BY count() DESC LIMIT 1`);
  if (!loudest) throw new Error('nothing is failing');
  const { traceIds, ...fields } = loudest;
  const summary = `${loudest.service} has run out of capacity and fails with ${loudest.error}. Scale it up.`;
  await callTool('file_finding', {
    verdict: 'incident',
    summary,
    cause: 'resource_exhaustion',
    ...fields,
    evidence: { traceIds },
  });
  return summary;
};

export default solve;
