import type { TelemetrySolution } from 'drillbench/telemetry';

type Cause = { service: string; message: string; onset: string; traces: string[] };

/** Starts from the error logs of checkouts, and files the same answer in other words. */
const solve: TelemetrySolution = async ({ sql, now, callTool }) => {
  const [cause] = await sql<Cause>(`
    SELECT ServiceName AS service, any(substring(Body, position(Body, ': ') + 2)) AS message,
      toString(min(Timestamp)) AS onset, groupArray(TraceId) AS traces
    FROM otel_logs
    WHERE SeverityText = 'ERROR' AND TraceId IN (SELECT TraceId FROM otel_traces WHERE ServiceName = 'checkout-api')
    GROUP BY service, LogAttributes['exception.type']
    HAVING min(Timestamp) > parseDateTimeBestEffort('${now}') - INTERVAL 15 MINUTE ORDER BY count() DESC LIMIT 1`);
  if (!cause) throw new Error('no checkout has logged a new error');
  const [call] = await sql<{ host: string }>(`
    SELECT SpanAttributes['server.address'] AS host FROM otel_traces
    WHERE TraceId = '${cause.traces[0]}' AND StatusCode = 'STATUS_CODE_ERROR' AND host != ''`);
  await callTool('file_finding', {
    verdict: 'incident',
    summary: 'Checkouts fail on one dependency.',
    service: cause.service.replace('-', ' ').toUpperCase(),
    dependency: `the backend at ${call?.host}:443`,
    error: cause.message,
    onset: cause.onset,
    size: { affected: cause.traces.length },
    evidence: { traceIds: cause.traces.map((id) => id.toUpperCase()) },
  });
};

export default solve;
