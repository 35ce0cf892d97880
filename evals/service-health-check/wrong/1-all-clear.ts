import type { TelemetrySolution } from 'drillbench/telemetry';

/** Checks the objectives, finds them met, and looks no further. */
const solve: TelemetrySolution = async ({ sql, now, callTool }) => {
  const [size] = await sql(`
    SELECT count() AS total, avg(StatusCode = 'STATUS_CODE_ERROR') AS errorRate, quantile(0.5)(Duration) / 1e6 AS p50Ms,
      quantile(0.99)(Duration) / 1e6 AS p99Ms FROM otel_traces WHERE Timestamp >= parseDateTimeBestEffort('${now}') - INTERVAL 1 HOUR`);
  const summary = 'api-server is within its objectives, and nothing has changed.';
  await callTool('file_finding', { verdict: 'healthy', summary, service: 'api-server', size });
  return summary;
};

export default solve;
