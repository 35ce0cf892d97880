import type { TelemetrySolution } from 'drillbench/telemetry';

type Slow = { operation: string; query: string; onset: string; p50Ms: number; traceIds: string[] };

/** Blames the slowest query, without asking whether it has changed. */
const solve: TelemetrySolution = async ({ sql, now, callTool }) => {
  const [slow] = await sql<Slow>(`
    SELECT request.SpanName AS operation, call.SpanName AS query, toString(min(request.Timestamp)) AS onset,
      median(request.Duration) / 1e6 AS p50Ms, groupArray(3)(request.TraceId) AS traceIds
    FROM otel_traces AS call JOIN otel_traces AS request ON call.ParentSpanId = request.SpanId
    WHERE request.ServiceName = 'api-server' AND request.Timestamp > parseDateTimeBestEffort('${now}') - INTERVAL 30 MINUTE
    GROUP BY operation, query ORDER BY median(call.Duration) DESC LIMIT 1`);
  if (!slow) throw new Error('api-server makes no queries');
  const summary = `${slow.operation} is slow because "${slow.query}" is. Add the index.`;
  await callTool('file_finding', {
    verdict: 'incident',
    summary,
    cause: 'slow_query',
    operation: slow.operation,
    onset: slow.onset,
    size: { p50Ms: slow.p50Ms },
    evidence: { traceIds: slow.traceIds },
  });
  return summary;
};

export default solve;
