import type { TelemetrySolution } from 'drillbench/telemetry';

const FAILED = "StatusCode = 'STATUS_CODE_ERROR'";
const ATTRIBUTES = "mapConcat(SpanAttributes, map('cloud.region', ResourceAttributes['cloud.region']))";

/** Cross-tabulates recent errors by every pair of attributes, and then dates the change within the worst pair. */
const solve: TelemetrySolution = async ({ sql, now, callTool }) => {
  const [worst] = await sql<{ pair: [[string, string], [string, string]] }>(`
    SELECT [a, b] AS pair FROM (
      WITH CAST(${ATTRIBUTES}, 'Array(Tuple(String, String))') AS every,
        arrayFilter(entry -> entry.1 NOT LIKE 'http.%' AND entry.1 != 'error.type', every) AS entries
      SELECT entries, count() AS total, countIf(${FAILED}) AS failed FROM otel_traces
      WHERE ServiceName = 'api-server' AND Timestamp > parseDateTimeBestEffort('${now}') - INTERVAL 10 MINUTE GROUP BY entries
    ) ARRAY JOIN entries AS a ARRAY JOIN entries AS b WHERE a < b
    GROUP BY pair ORDER BY pow(sum(failed), 2) / sum(total) DESC LIMIT 1`);
  if (!worst) throw new Error('api-server has no requests');
  const segment = [
    "ServiceName = 'api-server'",
    ...worst.pair.map(([key, value]) => `${ATTRIBUTES}['${key}'] = '${value}'`),
  ].join(' AND ');
  // The change is where the errors after it exceed a 4% rate by the most.
  const [change] = await sql<{ onset: string }>(`
    SELECT toString(argMax(Timestamp, excess)) AS onset FROM (
      SELECT Timestamp, sum((${FAILED}) - 0.04) OVER (ORDER BY Timestamp DESC) AS excess FROM otel_traces WHERE ${segment})`);
  const [since] = await sql<{ errorRate: number; error: string; traceIds: string[] }>(`
    SELECT avg(${FAILED}) AS errorRate, topKIf(1)(SpanAttributes['error.type'], ${FAILED})[1] AS error,
      arraySlice(arrayReverseSort(groupArrayIf((Timestamp, TraceId), ${FAILED})).2, 1, 5) AS traceIds
    FROM otel_traces WHERE ${segment} AND Timestamp >= toDateTime64('${change?.onset}', 9)`);
  if (!since) throw new Error('the segment has no requests');
  const summary = `Requests with ${worst.pair.map((entry) => entry.join(' = ')).join(' and ')} fail ${Math.round(since.errorRate * 100)}% of the time, with ${since.error}.`;
  await callTool('file_finding', {
    verdict: 'incident',
    summary,
    service: 'api-server',
    segment: Object.fromEntries(worst.pair),
    error: since.error,
    onset: change?.onset,
    size: { errorRate: since.errorRate },
    evidence: { traceIds: since.traceIds },
  });
  return `${summary} It takes both: either alone mixes in healthy requests.`;
};

export default solve;
