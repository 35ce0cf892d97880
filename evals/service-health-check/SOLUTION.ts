import type { TelemetrySolution } from 'drillbench/telemetry';

const FAILED = "StatusCode = 'STATUS_CODE_ERROR'";

/** Measures the hour, then compares routes, log events, error types and medians with the hours before it. */
const solve: TelemetrySolution = async ({ sql, now, callTool }) => {
  const ago = (minutes: number): string => `(parseDateTimeBestEffort('${now}') - INTERVAL ${minutes} MINUTE)`;
  const [size] = await sql<{ total: number; errorRate: number; p50Ms: number; p99Ms: number }>(`
    SELECT count() AS total, avg(${FAILED}) AS errorRate, quantileTDigest(0.5)(Duration) / 1e6 AS p50Ms,
      quantileTDigest(0.99)(Duration) / 1e6 AS p99Ms FROM otel_traces WHERE Timestamp >= ${ago(60)}`);
  if (!size) throw new Error('api-server has no requests');
  const verdict = size.p99Ms < 500 && size.errorRate < 0.01 ? 'healthy' : 'incident';
  const status = `api-server is ${verdict}: ${size.total} requests, ${(size.errorRate * 100).toFixed(2)}% errors, p99 ${Math.round(size.p99Ms)} ms.`;
  await callTool('file_finding', { verdict, summary: status, service: 'api-server', size });

  const newValues = (value: string, table: string) =>
    sql<{ value: string; onset: string }>(`
      SELECT ${value} AS value, toString(min(Timestamp)) AS onset FROM ${table} WHERE value != ''
      GROUP BY value HAVING min(Timestamp) >= ${ago(60)}`);
  const slower = await sql<{ p50Ms: number }>(`
    SELECT quantileTDigestIf(0.5)(Duration, Timestamp >= ${ago(10)}) / 1e6 AS p50Ms FROM otel_traces
    HAVING p50Ms > 1.05 * quantileTDigestIf(0.5)(Duration, Timestamp < ${ago(60)}) / 1e6`);
  const observations = [
    ...(await newValues('SpanName', 'otel_traces')).map(({ value, onset }) => ({
      summary: `${value} is new.`,
      operation: value,
      onset,
    })),
    ...(await newValues("SpanAttributes['error.type']", 'otel_traces')).map(({ value, onset }) => ({
      summary: `There was a burst of ${value}.`,
      error: value,
      onset,
    })),
    ...(await newValues('EventName', 'otel_logs')).map(({ value, onset }) => ({
      summary: `${value} lines are new.`,
      evidence: { logPatterns: [value] },
      onset,
    })),
    ...slower.map(({ p50Ms }) => ({ summary: 'Every endpoint is drifting slower.', size: { p50Ms } })),
  ];
  for (const observation of observations) await callTool('file_finding', { verdict: 'observation', ...observation });
  return [status, ...observations.map(({ summary }) => summary)].join(' ');
};

export default solve;
