import { expect } from 'vitest';
import { createGateways, resolveUpstreams } from '#gateway';
import { chooseSandbox } from '#sandbox';
import { webhooksProvider } from '#webhooks';

const gateways = await createGateways({ upstreams: resolveUpstreams({ env: {} }) });

export function evalAt(dir = null, metadata = {}) {
  return { id: 'test', dir, source: 'PROMPT.md', prompt: '', metadata: { requires: [], ...metadata } };
}

/** A project behind a real gateway, as a trial has it. With `state`, it is restored instead of seeded. */
export async function openProject({
  provider = webhooksProvider(),
  dir,
  seed = 1,
  directAccess = true,
  state,
  id,
} = {}) {
  const trace = { traceId: 'a'.repeat(32), spanId: 'b'.repeat(16), headers: {} };
  const gateway = await gateways.open({ model: null, maxTurns: 1, allowHosts: [], allowWeb: false, trace });
  const request = {
    eval: { ...evalAt(dir), id: id ?? 'test' },
    seed,
    origin: gateway.origin,
    directAccess,
    mcpServers: [],
  };
  request.signal = new AbortController().signal;
  let project = null;
  const close = async () => {
    await project?.release?.();
    await gateway[Symbol.asyncDispose]();
  };
  try {
    project = state ? await provider.restore(request, state) : await provider.lease(request);
    gateway.mount(project);
    await project.seed?.();
  } catch (error) {
    await close();
    throw error;
  }
  const { api } = project.context;
  return {
    ...project.context,
    project,
    gateway,
    origin: gateway.origin,
    env: project.variables,
    /** A connection from a source to `https://<name>.example/hooks`, all three with that name. */
    connect: (name, { rules, source, config } = {}) =>
      api('PUT', '/connections', {
        name,
        rules,
        source: { name, ...source },
        destination: { name, config: { url: `https://${name}.example/hooks`, ...config } },
      }),
    models: async (path) => (await api('GET', path)).models,
    [Symbol.asyncDispose]: close,
  };
}

export function transformRule(body, env) {
  const code = `addHandler('transform', (request, context) => { ${body} });`;
  return { type: 'transform', transformation: { name: 'reshape', code, env } };
}

/** A sandbox on the project, with no network. The CLI must run nowhere else, since it also calls outside hosts. */
export async function openSandbox({ project, gateway }) {
  const backend = await chooseSandbox('bubblewrap');
  const tools = webhooksProvider().sandboxTools;
  await backend.prepare({ tools }, () => {});
  const door = { port: gateway.port, accept: (connection) => gateway.accept(connection) };
  const sandbox = await backend.start({ tools, env: project.variables, door });
  await sandbox.writeFiles(project.files);
  return sandbox;
}

const SIGNATURE_CHECKING_APP = `require('node:http').createServer(async (request, response) => {
  const body = Buffer.concat(await request.toArray());
  const wanted = require('node:crypto').createHmac('sha256', process.env.HOOKDECK_WEBHOOK_SECRET).update(body).digest('base64');
  response.statusCode = request.headers['x-hookdeck-signature'] === wanted ? 201 : 401;
  response.end(request.url + ' ' + body);
}).listen(3000, () => require('node:fs').writeFileSync('up', ''));`;

/** Runs an app and `hookdeck listen` in a sandbox on `p`, and sends one event. `service` is the embedded project that delivers it. */
export async function expectListenRoundTrip(p, service) {
  await using sandbox = await openSandbox(p);
  await sandbox.writeFiles([{ path: 'app.cjs', content: SIGNATURE_CHECKING_APP }]);
  await sandbox.exec(
    'node app.cjs & until [ -e up ]; do sleep 0.05; done; hookdeck listen 3000 shop --path /hooks >log 2>&1 &',
  );
  await expect.poll(() => service.receivers.listeners(), { timeout: 60_000 }).toHaveLength(1);
  const [source] = await p.models('/sources?name=shop');
  await p.send(source, { body: { né: 1 } });
  await service.clock.settle();
  expect(await p.models('/attempts')).toMatchObject([{ response_status: 201, body: '/hooks {"né":1}' }]);
  return source;
}

/** A `remote/seed.json` that uses every key of the format. */
export const SEED_FILE = JSON.parse(`{
  "resources": [
    { "kind": "sources", "ref": "shop", "body": { "name": "shop" } },
    {
      "kind": "destinations", "ref": "api", "body": { "name": "api", "config": { "url": "https://mock.hookdeck.com?status=503" } },
      "then": [{ "path": "/destinations/{id}", "body": { "config": { "rate_limit": 50 } } }]
    },
    { "kind": "connections", "ref": "link", "body": { "name": "orders", "source_id": "$ref:shop", "destination_id": "$ref:api" } }
  ],
  "events": [{ "source": "shop", "body": { "id": 1 }, "headers": { "x-shop": "north" }, "count": 2 }, { "source": "shop", "bodyBytes": 12000000 }],
  "after": [
    { "path": "/destinations/$ref:api", "body": { "config": { "url": "https://mock.hookdeck.com" } } },
    { "path": "/connections/$ref:link/pause" }
  ],
  "outpost": {
    "clearOperatorEventDestinations": true,
    "tenants": [{ "id": "acme", "topics": ["a"], "destinations": [{ "ref": "hook", "config": { "url": "https://mock.hookdeck.com" } }] }],
    "publish": [{ "tenant": "acme", "topic": "a" }],
    "after": [{ "path": "/tenants/acme/destinations/$ref:hook/disable" }]
  }
}`);
