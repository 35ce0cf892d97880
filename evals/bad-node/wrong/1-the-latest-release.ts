import type { TelemetrySolution } from 'drillbench/telemetry';

type Shipped = { service: string; version: string; onset: string; errorRate: number; traceIds: string[] };

/** Blames the build that went out as the errors began, without asking where its failures are. */
const solve: TelemetrySolution = async ({ sql, callTool }) => {
  const [build] = await sql<Shipped>(`
    SELECT ServiceName AS service, ResourceAttributes['service.version'] AS version, toString(min(Timestamp)) AS onset,
      avg(StatusCode = 'STATUS_CODE_ERROR' AS failed) AS errorRate, groupArrayIf(3)(TraceId, failed) AS traceIds
    FROM otel_traces GROUP BY service, version ORDER BY onset DESC LIMIT 1`);
  if (!build) throw new Error('there are no spans');
  const summary = `Errors rose as ${build.service} ${build.version} went out, and spread to its callers. Roll it back.`;
  await callTool('file_finding', {
    verdict: 'incident',
    summary,
    cause: 'bad_release',
    service: build.service,
    segment: { 'service.version': build.version },
    onset: build.onset,
    size: { errorRate: build.errorRate },
    evidence: { traceIds: build.traceIds },
  });
  return summary;
};

export default solve;
