import type { TelemetrySolution } from 'drillbench/telemetry';

/** Blames the consumer that is furthest behind in all, without asking whether it is falling further. */
const solve: TelemetrySolution = async ({ sql, callTool }) => {
  const [worst] = await sql<{ service: string; metric: string; affected: number }>(`
    SELECT ServiceName AS service, MetricName AS metric, sum(Value) AS affected FROM otel_metrics_gauge
    WHERE MetricName LIKE '%lag' AND TimeUnix = (SELECT max(TimeUnix) FROM otel_metrics_gauge)
    GROUP BY service, metric ORDER BY affected DESC LIMIT 1`);
  if (!worst) throw new Error('no consumer reports its lag');
  const summary = `${worst.service} cannot keep up, and is ${worst.affected} orders behind. Give it more pods.`;
  await callTool('file_finding', {
    verdict: 'incident',
    summary,
    cause: 'resource_exhaustion',
    service: worst.service,
    size: { affected: worst.affected },
    evidence: { metrics: [worst.metric] },
  });
  return summary;
};

export default solve;
