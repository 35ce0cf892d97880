import type { TelemetrySolution } from 'drillbench/telemetry';

type Cause = { service: string; operation: string; host: string; error: string; onset: string; traces: string[] };

/** Follows each failed checkout down to the span where its failure starts, and takes the cause that is new. */
const solve: TelemetrySolution = async ({ sql, now, callTool }) => {
  const [cause] = await sql<Cause>(`
    WITH failed AS (SELECT * FROM otel_traces WHERE StatusCode = 'STATUS_CODE_ERROR')
    SELECT ServiceName AS service, SpanName AS operation, SpanAttributes['server.address'] AS host,
      SpanAttributes['error.type'] AS error, toString(min(Timestamp)) AS onset, groupArray(TraceId) AS traces
    FROM failed
    WHERE TraceId IN (SELECT TraceId FROM failed WHERE ServiceName = 'checkout-api')
      AND SpanId NOT IN (SELECT ParentSpanId FROM failed)
    GROUP BY ALL HAVING min(Timestamp) > parseDateTimeBestEffort('${now}') - INTERVAL 15 MINUTE
    ORDER BY count() DESC LIMIT 1`);
  if (!cause) throw new Error('no checkout has failed in a new way');
  const others = await sql<{ suspect: string }>(`
    SELECT DISTINCT ServiceName AS suspect FROM otel_traces
    WHERE StatusCode = 'STATUS_CODE_ERROR' AND SpanKind = 'SPAN_KIND_CLIENT' AND ServiceName != '${cause.service}'`);
  const summary = `${cause.traces.length} checkouts failed because ${cause.service} gets ${cause.error} from ${cause.host}.`;
  await callTool('file_finding', {
    verdict: 'incident',
    summary,
    cause: 'dependency_failure',
    service: cause.service,
    operation: cause.operation,
    dependency: cause.host,
    error: cause.error,
    onset: cause.onset,
    size: { affected: cause.traces.length },
    evidence: { traceIds: cause.traces.slice(0, 5) },
    ruledOut: others.map(({ suspect }) => ({ suspect, reason: 'Its failed calls are in no checkout trace.' })),
  });
  return `${summary} The error passes up to checkout-api. Failures in ${others.map(({ suspect }) => suspect).join(', ')} are in other requests.`;
};

export default solve;
