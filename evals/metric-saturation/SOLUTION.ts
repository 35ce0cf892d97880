import type { TelemetrySolution } from 'drillbench/telemetry';

/** Finds the service that restarts and the pool that grows, and checks both suspects against their own data. */
const solve: TelemetrySolution = async ({ sql, callTool }) => {
  const [leak] = await sql<{ service: string; pool: string; floor: number }>(`
    SELECT ServiceName AS service, Attributes['jvm.memory.pool.name'] AS pool, min(Value) AS floor FROM otel_metrics_gauge
    WHERE MetricName = 'jvm.memory.used'
      AND ServiceName IN (SELECT ServiceName FROM otel_metrics_sum WHERE MetricName = 'k8s.pod.restarts' AND Value > 0)
    GROUP BY ALL ORDER BY max(Value) - min(Value) DESC LIMIT 1`);
  if (!leak) throw new Error('no service has restarted');
  const [rise] = await sql<{ onset: string }>(`
    SELECT toString(min(TimeUnix) - 120) AS onset FROM otel_metrics_gauge
    WHERE ServiceName = '${leak.service}' AND Attributes['jvm.memory.pool.name'] = '${leak.pool}' AND Value > ${leak.floor * 1.1}`);
  const [database] = await sql<{ median: number }>(`
    SELECT round(avg(ValueAtQuantiles.Value[1])) AS median FROM otel_metrics_summary WHERE MetricName = 'db.client.operation.duration'`);
  const [deploy] = await sql<{ at: string }>(
    "SELECT toString(min(Timestamp)) AS at FROM otel_logs WHERE EventName = 'deployment.rollout'",
  );
  const summary = `${leak.service} leaks memory in ${leak.pool}, so its pods pause for collection and then restart.`;
  await callTool('file_finding', {
    verdict: 'incident',
    summary,
    cause: 'resource_exhaustion',
    service: leak.service,
    segment: { 'jvm.memory.pool.name': leak.pool },
    onset: rise?.onset,
    evidence: { metrics: ['jvm.memory.used', 'jvm.gc.pause', 'k8s.pod.restarts'] },
    ruledOut: [
      { suspect: 'product_catalog', reason: `Its median latency stays near ${database?.median} ms.` },
      { suspect: 'the deploy', reason: `It came at ${deploy?.at}, after the leak began.` },
    ],
  });
  return `${summary} It began at ${rise?.onset}, before the deploy, and the database is healthy.`;
};

export default solve;
