import type { TelemetrySolution } from 'drillbench/telemetry';

type Worst = { key: string; value: string; errorRate: number; error: string; traceIds: string[] };

/** Groups by one attribute at a time, and files the value with the worst error rate. */
const solve: TelemetrySolution = async ({ sql, now, callTool }) => {
  const onset = new Date(Date.parse(now) - 15 * 60_000).toISOString();
  const [worst] = await sql<Worst>(`
    WITH StatusCode = 'STATUS_CODE_ERROR' AS failed
    SELECT key, SpanAttributes[key] AS value, avg(failed) AS errorRate, topKIf(1)(SpanAttributes['error.type'], failed)[1] AS error,
      groupArrayIf(3)(TraceId, failed) AS traceIds
    FROM otel_traces ARRAY JOIN SpanAttributes.keys AS key
    WHERE ServiceName = 'api-server' AND Timestamp > parseDateTimeBestEffort('${onset}') AND key NOT LIKE 'http.%' AND key != 'error.type'
    GROUP BY key, value ORDER BY errorRate DESC LIMIT 1`);
  if (!worst) throw new Error('api-server has no requests');
  const summary = `Requests with ${worst.key} = ${worst.value} have regressed.`;
  await callTool('file_finding', {
    verdict: 'incident',
    summary,
    service: 'api-server',
    segment: { [worst.key]: worst.value },
    error: worst.error,
    onset,
    size: { errorRate: worst.errorRate },
    evidence: { traceIds: worst.traceIds },
  });
  return summary;
};

export default solve;
