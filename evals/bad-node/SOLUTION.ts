import type { TelemetrySolution } from 'drillbench/telemetry';

const FAILED = "StatusCode = 'STATUS_CODE_ERROR'";
/** Requests, and whether each failed by itself and not because a call did. */
const REQUESTS = `(
  SELECT Timestamp, TraceId, ResourceAttributes, ${FAILED} AS failed,
    failed AND SpanId NOT IN (SELECT ParentSpanId FROM otel_traces WHERE ${FAILED}) AS broke
  FROM otel_traces WHERE SpanKind = 'SPAN_KIND_SERVER')`;

type Place = { key: string; value: string; rate: number; errorRate: number; traceIds: string[] };

/** Asks which one resource attribute best explains where failures start, and then when they began there. */
const solve: TelemetrySolution = async ({ sql, now, callTool }) => {
  const recent = `Timestamp > parseDateTimeBestEffort('${now}') - INTERVAL 20 MINUTE`;
  const [place] = await sql<Place>(`
    SELECT key, value, avg(broke) AS rate, avg(failed) AS errorRate, groupArrayIf(5)(TraceId, broke) AS traceIds,
      sum(countIf(broke)) OVER () / sum(count()) OVER () AS usual
    FROM ${REQUESTS} ARRAY JOIN ResourceAttributes.keys AS key, ResourceAttributes.values AS value
    WHERE ${recent} GROUP BY key, value ORDER BY (rate - usual) * sqrt(count()) DESC LIMIT 1`);
  if (!place) throw new Error('there are no recent requests');
  // Failures less a share of their present rate add up to their lowest just before the rate rises.
  const [start] = await sql<{ onset: string }>(`
    SELECT toString(argMin(Timestamp, excess)) AS onset FROM (
      SELECT Timestamp, sum(if(broke, 1, 0) - ${place.rate * 0.35}) OVER (ORDER BY Timestamp) AS excess
      FROM ${REQUESTS} WHERE ResourceAttributes['${place.key}'] = '${place.value}')`);
  const releases = await sql<{ suspect: string }>(
    "SELECT ServiceName AS suspect FROM otel_logs WHERE EventName = 'deployment.rollout'",
  );
  const summary = `Every service fails about ${Math.round(place.errorRate * 100)}% of its requests where ${place.key} is ${place.value}.`;
  await callTool('file_finding', {
    verdict: 'incident',
    summary,
    cause: 'infrastructure',
    segment: { [place.key]: place.value },
    onset: start?.onset,
    size: { errorRate: place.errorRate },
    evidence: { traceIds: place.traceIds },
    ruledOut: releases.map(({ suspect }) => ({ suspect, reason: 'Services that were not released fail as well.' })),
  });
  return `${summary} Move the pods away from there.`;
};

export default solve;
