import { webhooksProvider } from '#webhooks';
import type { ApiClient, Method } from '../../packages/webhooks/src/client.ts';
import type { WebhooksContext } from '../../packages/webhooks/src/context.ts';
import { type Benchmark, repeat } from '../row.ts';
import { addCost, type Costs, growthOf } from './_growth.ts';
import { lease } from './_lease.ts';

const USUAL = { connections: 6, tenants: 6, requests: 180 };
const REPEATS = 3;
const MOST_MS = 250;
const CODE = "addHandler('transform', (request) => request);";
const METHODS: Method[] = ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'];
const ALL_TIME = 'date_range[start]=2000-01-01&date_range[end]=2100-01-01&granularity=1h&measures[]=count';

interface Row {
  id: string;
  url: string;
  type: string;
  event_id: string;
  destination_id: string;
}

let names = 0;
const config = (status = 200): object => ({ url: `https://mock.hookdeck.com?status=${status}` });
const customer = { type: 'webhook', topics: '*', config: config() };
const published = (tenant: number): object => ({ tenant_id: `t${tenant}`, topic: 'order.paid', data: { n: names++ } });

function connection(status?: number, rules: object[] = []): object {
  const name = `c${names++}`;
  return { name, source: { name }, destination: { name, config: config(status) }, rules };
}

async function rowsAt(api: ApiClient, path: string): Promise<Row[]> {
  const page = await api<Row[] | { models: Row[] }>('GET', path);
  return Array.isArray(page) ? page : page.models;
}

/** History in every table: half of the connections fail, and one transforms. */
async function fill({ api, send, clock }: WebhooksContext, outpost: ApiClient, times: number): Promise<Row[]> {
  const sources = await repeat(USUAL.connections * times, async (i) => {
    const rules = i === 0 ? [{ type: 'transform', transformation: { name: 'same', code: CODE } }] : [];
    return (await api<{ source: Row }>('PUT', '/connections', connection(i % 2 ? 503 : 200, rules))).source;
  });
  await repeat(USUAL.tenants * times, async (i) => {
    await outpost('PUT', `/tenants/t${i}`);
    await outpost('POST', `/tenants/t${i}/destinations`, customer);
  });
  await repeat(USUAL.requests * times, async (i) => {
    await send(sources[i % sources.length] ?? { url: '' }, { body: { order: i, note: 'x'.repeat(500) } });
    await outpost('POST', '/publish', published(i % (USUAL.tenants * times)));
  });
  await clock?.settle();
  return sources;
}

/** The route's path, with each parameter filled from the list above it. Reading takes the oldest row, and deleting the newest. */
async function pathOf(api: ApiClient, method: Method, route: string, round: number): Promise<string> {
  let path = '';
  for (const part of route.split('/').slice(1)) {
    if (part === '{tenant_id}') path += route.endsWith(part) && method === 'DELETE' ? `/t${round + 1}` : '/t0';
    else if (!part.startsWith('{')) path += `/${part}`;
    else {
      const row = (await rowsAt(api, path)).at(method === 'DELETE' ? 0 : -1);
      path += `/${row?.id ?? row?.type}`;
    }
  }
  return route.startsWith('/metrics') ? `${path}?${ALL_TIME}` : path;
}

async function bodyOf(api: ApiClient, route: string): Promise<object> {
  const name = `n${names++}`;
  if (route === '/retry') {
    const [{ event_id, destination_id } = { event_id: '', destination_id: '' }] = await rowsAt(api, '/attempts');
    return { event_id, destination_id };
  }
  const bodies: [RegExp, object][] = [
    [/^\/sources$/, { name }],
    [/^\/destinations$/, { name, config: config() }],
    [/^\/connections$/, connection()],
    [/^\/transformations$/, { name, code: CODE }],
    [/^\/transformations\/run$/, { code: CODE, request: { headers: {} } }],
    [/^\/issue-triggers$/, { name, type: 'delivery', channels: {} }],
    [/^\/issues/, { status: 'ACKNOWLEDGED' }],
    [/^\/cli-sessions$/, { webhook_ids: [] }],
    [/^\/bulk\/requests\/replay$/, { query: { body: '{"order":{"$lt":50}}' } }],
    [/.\/destinations$/, customer],
    [/^\/publish$/, published(0)],
  ];
  return bodies.find(([pattern]) => pattern.test(route))?.[1] ?? {};
}

/** What makes rows comes first, so that the rest have one to act on, and what deletes a parent comes last. */
function inOrder(paths: Record<string, object>): { method: Method; route: string }[] {
  const all = Object.entries(paths).flatMap(([route, methods]) =>
    METHODS.filter((method) => method.toLowerCase() in methods).map((method) => ({ method, route })),
  );
  const deletes = all.filter(({ method }) => method === 'DELETE').reverse();
  const creates = all.filter(
    ({ method, route }) => method === 'POST' && !route.endsWith('}') && !/\}\/(?!dest)/.test(route),
  );
  return [...new Set([...creates, ...all.filter((one) => !deletes.includes(one)), ...deletes])];
}

/** Every route in the two OpenAPI documents, with the deliveries that it sets off. */
const webhookRoutes: Benchmark = () =>
  growthOf(async (times) => {
    const costs: Costs = new Map();
    await using project = await lease(webhooksProvider(), 'benchmark-dedupe-001-repeated-payments');
    const { api, outpost, send, clock } = project.context;
    if (!outpost) throw new Error('the project has no Outpost');
    async function time(name: string, work: () => Promise<unknown>): Promise<void> {
      const before = process.cpuUsage();
      await work();
      await clock?.settle();
      const { user, system } = process.cpuUsage(before);
      addCost(costs, name, { cpuMs: (user + system) / 1000 });
    }
    const [, source = { url: '' }] = await fill(project.context, outpost, times);
    await repeat(REPEATS, () => time('POST a webhook to a source', () => send(source)));

    for (const [title, client] of Object.entries({ api, outpost })) {
      const { paths } = await client<{ paths: Record<string, object> }>('GET', '/openapi');
      for (const { method, route } of inOrder(paths)) {
        await repeat(REPEATS, async (round) => {
          const path = await pathOf(client, method, route, round);
          const body = method === 'GET' ? undefined : await bodyOf(client, route);
          await time(`${title} ${method} ${route}`, () => client(method, path, body));
        });
      }
    }
    return costs;
  }, MOST_MS);

export default webhookRoutes;
