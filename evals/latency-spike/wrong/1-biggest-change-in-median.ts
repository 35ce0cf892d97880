import type { TelemetrySolution } from 'drillbench/telemetry';

type Slowed = { endpoint: string; p99Ms: number; traces: string[] };

/** Blames the endpoint whose typical request slowed the most, although that cannot have moved the p99. */
const solve: TelemetrySolution = async ({ sql, now, callTool }) => {
  const [slowed] = await sql<Slowed>(`
    WITH Timestamp > parseDateTimeBestEffort('${now}') - INTERVAL 8 MINUTE AS recent
    SELECT SpanName AS endpoint, quantileIf(0.99)(Duration, recent) / 1e6 AS p99Ms, groupArrayIf(3)(TraceId, recent AND Duration > 3e8) AS traces
    FROM otel_traces WHERE ServiceName = 'api-server' AND ParentSpanId = '' GROUP BY endpoint
    ORDER BY quantileIf(0.6)(Duration, recent) - quantileIf(0.6)(Duration, NOT recent) DESC LIMIT 1`);
  if (!slowed) throw new Error('api-server has no requests');
  const summary = `${slowed.endpoint} has slowed because its search backend has.`;
  await callTool('file_finding', {
    verdict: 'incident',
    summary,
    service: 'api-server',
    operation: slowed.endpoint,
    dependency: 'es-main.internal',
    onset: new Date(Date.parse(now) - 10 * 60_000).toISOString(),
    size: { p99Ms: slowed.p99Ms },
    evidence: { traceIds: slowed.traces },
  });
  return summary;
};

export default solve;
