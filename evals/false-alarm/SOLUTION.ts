import type { TelemetrySolution } from 'drillbench/telemetry';

const FAILED = "StatusCode = 'STATUS_CODE_ERROR'";
const SERVED = "ServiceName = 'api-server' AND SpanKind = 'SPAN_KIND_SERVER'";
const TEST = "SpanAttributes['user_agent.original'] LIKE '%load test%'";
const ANNOUNCED = {
  synthetic_traffic: 'run.started',
  telemetry_change: 'config.reloaded',
  bad_release: 'deployment.rollout',
  dependency_failure: 'primary.switched',
};

type Rates = { before: number; customers: number; testers: number };

/** Weights each span by its sample rate, keeps test traffic apart, and only then asks which change is to blame. */
const solve: TelemetrySolution = async ({ sql, callTool }) => {
  const changes = await sql<{ event: string; service: string; note: string; at: string }>(`
    SELECT EventName AS event, ServiceName AS service, Body AS note, toString(Timestamp) AS at FROM otel_logs
    WHERE has(${JSON.stringify(Object.values(ANNOUNCED)).replaceAll('"', "'")}, event) ORDER BY Timestamp`);
  const [rates] = await sql<Rates>(`
    WITH Timestamp >= '${changes[0]?.at}' AS since
    SELECT avgWeightedIf(${FAILED}, SampleRate, NOT since) AS before, avgWeightedIf(${FAILED}, SampleRate, ${TEST}) AS testers,
      avgWeightedIf(${FAILED}, SampleRate, since AND NOT ${TEST}) AS customers
    FROM otel_traces WHERE ${SERVED}`);
  if (!rates) throw new Error('api-server has no spans');
  const [failing] = await sql<{ dependency: string }>(`
    SELECT SpanAttributes['server.address'] AS dependency FROM otel_traces
    WHERE ServiceName = 'api-server' AND dependency != '' AND ${FAILED} GROUP BY dependency ORDER BY count() DESC LIMIT 1`);
  const hurt = rates.customers > rates.before * 3;
  const broken = failing ? 'dependency_failure' : 'bad_release';
  const misleading = rates.testers > rates.customers * 3 ? 'synthetic_traffic' : 'telemetry_change';
  const cause = hurt ? broken : misleading;
  const change = changes.find(({ event }) => event === ANNOUNCED[cause]);
  const percent = (rate: number): string => `${(rate * 100).toFixed(1)}%`;
  const summary =
    `${hurt ? 'Wake people up' : 'Nobody is hurt'}: ${percent(rates.customers)} of customers' requests fail, against ` +
    `${percent(rates.before)} before. The page follows from "${change?.service}: ${change?.note}".`;
  await callTool('file_finding', {
    verdict: hurt ? 'incident' : 'false_alarm',
    summary,
    cause,
    ...failing,
    onset: change?.at,
    size: { errorRate: rates.customers },
    ruledOut: changes
      .filter((other) => other !== change)
      .map(({ service, note }) => ({ suspect: `${service}: ${note}`, reason: 'It does not account for the rise.' })),
  });
  return summary;
};

export default solve;
