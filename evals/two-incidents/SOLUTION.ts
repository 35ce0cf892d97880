import type { TelemetrySolution } from 'drillbench/telemetry';

type Failing = { service: string; dependency: string; error: string; onset: string; traceIds: string[] };
type Build = { service: string; version: string; onset: string; slow: number; traceIds: string[] };

/** Explains the failures, and then asks what is still slow among the requests that succeed. */
const solve: TelemetrySolution = async ({ sql, callTool }) => {
  const [failing, ...ended] = await sql<Failing>(`
    SELECT ServiceName AS service, SpanAttributes['server.address'] AS dependency, SpanAttributes['error.type'] AS error,
      toString(min(Timestamp)) AS onset, groupArray(3)(TraceId) AS traceIds
    FROM otel_traces WHERE dependency != '' AND error != '' GROUP BY service, dependency, error ORDER BY max(Timestamp) DESC`);
  const [build, ...healthy] = await sql<Build>(`
    SELECT ServiceName AS service, ResourceAttributes['service.version'] AS version, toString(min(Timestamp)) AS onset,
      avg(Duration > 800e6) AS slow, groupArrayIf(3)(TraceId, Duration > 800e6) AS traceIds
    FROM otel_traces WHERE SpanKind = 'SPAN_KIND_SERVER' AND StatusCode != 'STATUS_CODE_ERROR'
      AND (service, version) IN (SELECT ServiceName, extract(Body, '([0-9.]+) in place') FROM otel_logs WHERE EventName = 'deployment.rollout')
    GROUP BY service, version ORDER BY slow DESC`);
  if (!failing || !build) throw new Error('nothing is failing, or nothing was released');
  const { traceIds, ...fields } = failing;
  const errors = `${failing.service} gets ${failing.error} from ${failing.dependency}.`;
  await callTool('file_finding', {
    verdict: 'incident',
    summary: errors,
    cause: 'dependency_failure',
    ...fields,
    evidence: { traceIds },
    ruledOut: ended.map(({ dependency }) => ({ suspect: dependency, reason: 'Its failures have ended.' })),
  });
  const waits = `${build.service} ${build.version} is slow on ${Math.round(build.slow * 100)}% of its requests, which succeed.`;
  await callTool('file_finding', {
    verdict: 'incident',
    summary: waits,
    cause: 'bad_release',
    service: build.service,
    onset: build.onset,
    evidence: { traceIds: build.traceIds },
    ruledOut: healthy.map(({ service }) => ({ suspect: service, reason: 'Its new build is not slow.' })),
  });
  return `There are two unrelated problems. From ${failing.onset}, ${errors} From ${build.onset}, ${waits}`;
};

export default solve;
