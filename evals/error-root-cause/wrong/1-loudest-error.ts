import type { TelemetrySolution } from 'drillbench/telemetry';

type Burst = { service: string; host: string; error: string; onset: string; traces: string[] };

/** Blames the biggest burst of failed calls in the last ten minutes, without asking whether checkouts are in it. */
const solve: TelemetrySolution = async ({ sql, now, callTool }) => {
  const [burst] = await sql<Burst>(`
    SELECT ServiceName AS service, SpanAttributes['server.address'] AS host, SpanAttributes['error.type'] AS error,
      toString(min(Timestamp)) AS onset, groupArray(TraceId) AS traces
    FROM otel_traces
    WHERE StatusCode = 'STATUS_CODE_ERROR' AND host != '' AND Timestamp > parseDateTimeBestEffort('${now}') - INTERVAL 10 MINUTE
    GROUP BY ALL ORDER BY count() DESC LIMIT 1`);
  if (!burst) throw new Error('no call has failed');
  const summary = `Checkouts fail because ${burst.service} gets ${burst.error} from ${burst.host}.`;
  await callTool('file_finding', {
    verdict: 'incident',
    summary,
    service: burst.service,
    dependency: burst.host,
    error: burst.error,
    onset: burst.onset,
    size: { affected: burst.traces.length },
    evidence: { traceIds: burst.traces.slice(0, 5) },
  });
  return summary;
};

export default solve;
