import { telemetryProvider } from '#telemetry';
import { type Benchmark, repeat } from '../row.ts';
import { usageOf } from '../usage.ts';
import { addCost, type Costs, growthOf } from './_growth.ts';
import { lease, ORIGIN } from './_lease.ts';

const USUAL_VOLUME = 0.05;
const USUAL_FINDINGS = 5;
const MOST_MS = 2000;
/** The engine's CPU time is known only to 10 ms. */
const CALLS = 5;
const QUERIES = {
  'a count by service': 'SELECT ServiceName, count() FROM otel_traces GROUP BY 1',
  'one trace': 'SELECT * FROM otel_traces WHERE TraceId = (SELECT TraceId FROM otel_traces LIMIT 1)',
  'a search of the logs': "SELECT count() FROM otel_logs WHERE Body ILIKE '%timeout%'",
  'a count by attribute': "SELECT ResourceAttributes['k8s.pod.name'], count() FROM otel_traces GROUP BY 1",
  '1,000 rows as JSON': 'SELECT * FROM otel_logs LIMIT 1000 FORMAT JSONEachRow',
};

/** ClickHouse's HTTP interface and the findings' routes. The time is ours and the engine's. */
const telemetryRoutes: Benchmark = ({ quick }) =>
  growthOf(async (times) => {
    const costs: Costs = new Map();
    await using project = await lease(telemetryProvider(), 'retry-storm', USUAL_VOLUME * times);
    async function call(method: string, path: string, body?: string): Promise<string> {
      const context = {
        id: crypto.randomUUID(),
        inside: true,
        signal: new AbortController().signal,
        noteQuery() {},
        note() {},
      };
      const response = await project.routes?.(new Request(ORIGIN + path, { method, body }), context);
      if (!response?.ok) throw new Error(`${method} ${path} failed: ${await response?.text()}`);
      return response.text();
    }
    async function time<T>(name: string, work: (round: number) => Promise<T>): Promise<void> {
      const { cpuMs } = await usageOf(() => repeat(CALLS, work));
      addCost(costs, name, { cpuMs: cpuMs && cpuMs / CALLS });
    }
    const finding = JSON.stringify({ verdict: 'incident', summary: 'The cart is slow.' });
    const file = async (): Promise<string> => JSON.parse(await call('POST', '/findings', finding)).id;
    await repeat(USUAL_FINDINGS * times, file);
    await call('POST', '/', 'SELECT 1');

    await repeat(quick ? 1 : 3, async () => {
      for (const [name, sql] of Object.entries(QUERIES)) await time(`POST /, ${name}`, () => call('POST', '/', sql));
      for (const path of ['/ping', '/findings', '/findings/schema']) await time(`GET ${path}`, () => call('GET', path));
      const ids: string[] = [];
      await time('POST /findings', async () => ids.push(await file()));
      for (const [method = '', body] of [['GET'], ['PATCH', finding], ['DELETE']]) {
        await time(`${method} /findings/{id}`, (i) => call(method, `/findings/${ids[i]}`, body));
      }
    });
    return costs;
  }, MOST_MS);

export default telemetryRoutes;
