import type { TelemetrySolution } from 'drillbench/telemetry';

export interface Diagnosis {
  service: string;
  symptom: 'errors' | 'latency';
  /** SQL that holds for a request which went badly. */
  bad: string;
  /** The attribute that tells clients apart, its value for the batch jobs, and its other values. */
  clientKey: string;
  batchClient: string;
  customers: string[];
  /** The first and last five-minute windows of the incident. */
  from: string;
  to: string;
}

const FAILED = "StatusCode = 'STATUS_CODE_ERROR'";

/** The batch client is the one that comes and goes. The incident is the longest bad stretch for everyone else. */
export async function diagnose(ctx: Parameters<TelemetrySolution>[0]): Promise<Diagnosis> {
  const clients = await ctx.sql<{ key: string; value: string }>(
    `SELECT key, SpanAttributes[key] AS value FROM otel_traces ARRAY JOIN mapKeys(SpanAttributes) AS key
      WHERE key NOT LIKE 'http.%' AND key NOT LIKE 'error.%' GROUP BY ALL ORDER BY uniq(toStartOfMinute(Timestamp))`,
  );
  const [{ key: clientKey, value: batchClient } = { key: '', value: '' }, ...others] = clients;
  const ofCustomers = `SpanAttributes['${clientKey}'] != '${batchClient}'`;
  const usual = await ctx.sql<{ service: string; slow: number }>(
    `SELECT ServiceName AS service, round(5 * median(Duration)) AS slow FROM otel_traces WHERE ${ofCustomers} GROUP BY 1`,
  );
  const suspects = usual.flatMap(({ service, slow }) => [
    { service, symptom: 'errors' as const, bad: FAILED },
    { service, symptom: 'latency' as const, bad: `Duration > ${slow}` },
  ]);
  const stretches = suspects.map(async (suspect) => {
    const windows = await ctx.sql<{ time: string }>(
      `SELECT toStartOfFiveMinutes(Timestamp) AS time FROM otel_traces WHERE ServiceName = '${suspect.service}'
        AND ${ofCustomers} GROUP BY time HAVING avg(${suspect.bad}) > 0.28 ORDER BY time`,
    );
    const from = windows[0]?.time ?? '';
    const within = windows.filter(({ time }) => Date.parse(time) - Date.parse(from) < 3_600_000);
    return { ...suspect, from, to: within.at(-1)?.time ?? '', length: within.length };
  });
  const [worst] = (await Promise.all(stretches)).sort((a, b) => b.length - a.length);
  if (!worst) throw new Error('there are no traces');
  return { ...worst, clientKey, batchClient, customers: others.map(({ value }) => value) };
}

/** An alert on the share of some requests that go badly. */
export function shareAlert(where: string, bad: string): Record<string, unknown> {
  const select = [{ aggFn: 'count', where: bad, whereLanguage: 'sql' }, { aggFn: 'count' }];
  return {
    name: 'Requests are going badly',
    sourceId: 'traces',
    where,
    select,
    asRatio: true,
    thresholdType: 'above',
    threshold: 0.12,
  };
}
