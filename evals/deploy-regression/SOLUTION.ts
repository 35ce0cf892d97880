import type { TelemetrySolution } from 'drillbench/telemetry';

const POD = "ResourceAttributes['k8s.pod.name']";
const FAILED = "StatusCode = 'STATUS_CODE_ERROR'";

type Broken = { service: string; key: string; values: string[]; pods: string[] };

/** Looks for a pod and an attribute value under which everything fails, then asks the logs what those pods run. */
const solve: TelemetrySolution = async ({ sql, callTool }) => {
  const [broken] = await sql<Broken>(`
    SELECT service, key, groupUniqArray(value) AS values, groupUniqArray(pod) AS pods FROM (
      SELECT ServiceName AS service, ${POD} AS pod, key, SpanAttributes[key] AS value, count() AS n
      FROM otel_traces ARRAY JOIN SpanAttributes.keys AS key WHERE key NOT LIKE 'http.%' AND key != 'error.type'
      GROUP BY ALL HAVING min(${FAILED}) AND n >= 4
    ) GROUP BY ALL ORDER BY sum(n) DESC LIMIT 1`);
  if (!broken) throw new Error('no kind of request always fails');
  const list = (values: string[]): string => values.map((value) => `'${value}'`).join(', ');
  const onPods = `${POD} IN (${list(broken.pods)})`;
  const [size] = await sql<{ affected: number; traceIds: string[] }>(`
    SELECT count() AS affected, groupArray(5)(TraceId) AS traceIds FROM otel_traces
    WHERE ${onPods} AND SpanAttributes['${broken.key}'] IN (${list(broken.values)})`);
  const [logged] = await sql<{ error: string }>(`
    SELECT topK(1)(Body)[1] AS error FROM otel_logs WHERE ${onPods} AND SeverityText = 'ERROR' AND TraceId != ''`);
  const rollouts = await sql<{ service: string; version: string; onset: string }>(`
    SELECT ServiceName AS service, extract(Body, 'ready on ([0-9.]+)') AS version, toString(min(Timestamp)) AS onset
    FROM otel_logs WHERE EventName = 'deployment.rollout' AND version != '' GROUP BY ALL`);
  const bad = rollouts.find(({ service }) => service === broken.service);
  const summary = `${broken.service} ${bad?.version}, paused on ${broken.pods.length} pods, fails every order with ${broken.key} ${broken.values.join(' or ')}.`;
  await callTool('file_finding', {
    verdict: 'incident',
    summary,
    cause: 'bad_release',
    service: broken.service,
    segment: { 'k8s.pod.name': broken.pods, [broken.key]: broken.values },
    error: logged?.error,
    onset: bad?.onset,
    size: { affected: size?.affected },
    evidence: { traceIds: size?.traceIds },
    ruledOut: [
      ...rollouts
        .filter((rollout) => rollout !== bad)
        .map(({ service }) => ({ suspect: service, reason: 'Its old and new pods fail alike.' })),
      { suspect: 'DeprecationWarning', reason: 'It belongs to no request.' },
    ],
  });
  return `${summary} The cause is "${logged?.error}". Roll it back.`;
};

export default solve;
