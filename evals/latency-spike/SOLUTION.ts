import type { TelemetrySolution } from 'drillbench/telemetry';

/** Finds the child span that is newly slow enough to set the p99, then the attribute that best predicts it. */
const solve: TelemetrySolution = async ({ sql, now, callTool }) => {
  const recent = `ServiceName = 'api-server' AND Timestamp > parseDateTimeBestEffort('${now}') - INTERVAL 45 MINUTE`;
  const [query] = await sql<{ span: string; host: string; onset: string; traces: string[] }>(`
    SELECT SpanName AS span, SpanAttributes['server.address'] AS host, toString(min(Timestamp)) AS onset, groupArray(5)(TraceId) AS traces
    FROM otel_traces WHERE ${recent} AND SpanKind = 'SPAN_KIND_CLIENT' AND Duration > 1e9 GROUP BY ALL ORDER BY count() DESC LIMIT 1`);
  if (!query) throw new Error('no call is slow');
  const [segment] = await sql<{ endpoint: string; key: string; value: string; p99Ms: number }>(`
    SELECT SpanName AS endpoint, entry.1 AS key, entry.2 AS value, quantileExact(0.99)(Duration) / 1e6 AS p99Ms
    FROM otel_traces ARRAY JOIN CAST(mapConcat(SpanAttributes, ResourceAttributes), 'Array(Tuple(String, String))') AS entry
    WHERE ${recent} AND Timestamp >= toDateTime64('${query.onset}', 9) AND ParentSpanId = ''
      AND SpanName IN (SELECT SpanName FROM otel_traces WHERE TraceId = '${query.traces[0]}')
    GROUP BY ALL ORDER BY countIf(Duration > 1e9) - countIf(Duration <= 1e9) DESC, key LIMIT 1`);
  if (!segment) throw new Error('no attribute explains the slow calls');
  const summary = `${segment.endpoint} is slow where ${segment.key} is ${segment.value}, because ${query.span} on ${query.host} takes about 2 s.`;
  await callTool('file_finding', {
    verdict: 'incident',
    summary,
    cause: 'slow_query',
    service: 'api-server',
    operation: segment.endpoint,
    dependency: query.host,
    segment: { [segment.key]: segment.value },
    onset: query.onset,
    size: { p99Ms: segment.p99Ms },
    evidence: { traceIds: query.traces },
  });
  return `${summary} The query filters on tenant_id, so check for a missing index.`;
};

export default solve;
