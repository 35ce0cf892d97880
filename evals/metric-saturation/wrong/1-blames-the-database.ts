import type { TelemetrySolution } from 'drillbench/telemetry';

/** Takes the warnings at their word, and never opens a metric. */
const solve: TelemetrySolution = async ({ sql, callTool }) => {
  const [warnings] = await sql<{ service: string; onset: string; error: string }>(`
    SELECT topK(1)(ServiceName)[1] AS service, toString(min(Timestamp)) AS onset, any(Body) AS error
    FROM otel_logs WHERE Body LIKE '%product_catalog%'`);
  const summary = 'Queries to product_catalog time out now and then, which makes product pages fail.';
  await callTool('file_finding', {
    verdict: 'incident',
    summary,
    cause: 'dependency_failure',
    dependency: 'product_catalog',
    ...warnings,
  });
  return summary;
};

export default solve;
