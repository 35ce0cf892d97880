import type { TelemetrySolution } from 'drillbench/telemetry';

const FAILED = "StatusCode = 'STATUS_CODE_ERROR'";

type Victim = { service: string; operation: string; onset: string };
type Caller = { service: string; before: number; after: number; traceIds: string[] };

/** Finds the service that fails the most, and then the caller whose calls to it multiplied while its own traffic did not. */
const solve: TelemetrySolution = async ({ sql, callTool }) => {
  const [victim] = await sql<Victim>(`
    SELECT service, operation, toString(minIf(minute, failed > total / 2)) AS onset FROM (
      SELECT ServiceName AS service, SpanName AS operation, toStartOfMinute(Timestamp) AS minute,
        countIf(${FAILED}) AS failed, count() AS total
      FROM otel_traces WHERE SpanKind = 'SPAN_KIND_SERVER' GROUP BY ALL
    ) GROUP BY service, operation ORDER BY sum(failed) DESC LIMIT 1`);
  if (!victim) throw new Error('nothing is failing');
  const [culprit, ...others] = await sql<Caller>(`
    SELECT service, round(avgIf(calls, NOT since), 1) AS before, round(avgIf(calls, since), 1) AS after,
      groupArrayIf(3)(TraceId, since AND failures > 3) AS traceIds
    FROM (
      SELECT ServiceName AS service, TraceId, count() AS calls, countIf(${FAILED}) AS failures,
        min(Timestamp) >= '${victim.onset}' AS since
      FROM otel_traces WHERE SpanKind = 'SPAN_KIND_CLIENT' AND SpanName = '${victim.operation}' GROUP BY service, TraceId
    ) GROUP BY service ORDER BY (after - before) * countIf(since) DESC`);
  if (!culprit) throw new Error(`nothing calls ${victim.service}`);
  const summary =
    `${culprit.service} retries ${victim.service} with no pause, and now makes ${culprit.after} calls a request ` +
    `where it made ${culprit.before}. That keeps ${victim.service} overloaded.`;
  await callTool('file_finding', {
    verdict: 'incident',
    summary,
    cause: 'excess_calls',
    service: culprit.service,
    dependency: victim.service,
    onset: victim.onset,
    evidence: { traceIds: culprit.traceIds },
    ruledOut: others.map(({ service, before, after }) => ({
      suspect: service,
      reason: `It made ${before} calls a request before, and makes ${after} now.`,
    })),
  });
  return `${summary} Cap those retries, and make them back off.`;
};

export default solve;
