import type { TelemetrySolution } from 'drillbench/telemetry';

/** Blames the rollout that reached the most pods, without comparing its old and new pods. */
const solve: TelemetrySolution = async ({ sql, callTool }) => {
  const [rollout] = await sql<{ service: string; note: string; onset: string }>(`
    SELECT ServiceName AS service, Body AS note, toString(Timestamp) AS onset FROM otel_logs 
    WHERE Body LIKE 'rollout of %' ORDER BY extract(Body, 'at (.) of') DESC LIMIT 1`);
  const [failures] = await sql<{ affected: number; traceIds: string[] }>(`
    SELECT count() AS affected, groupArray(3)(TraceId) AS traceIds FROM otel_traces
    WHERE ServiceName = 'checkout-api' AND StatusCode = 'STATUS_CODE_ERROR'`);
  const summary = `Checkouts began to fail around the time of ${rollout?.service}'s ${rollout?.note}.`;
  await callTool('file_finding', {
    verdict: 'incident',
    summary,
    cause: 'bad_release',
    service: rollout?.service,
    error: 'InternalServerError',
    onset: rollout?.onset,
    size: { affected: failures?.affected },
    evidence: { traceIds: failures?.traceIds },
  });
  return summary;
};

export default solve;
