import { randomBytes, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { serve } from '@hono/node-server';
import { Hono } from 'hono';
import { AGENT_LIMITS, Database } from '../../src/engine/database.ts';
import { runTile } from '../../src/query/tile.ts';
import { ServerEngine } from '../../src/stacks/server-engine.ts';

const newId = () => randomBytes(12).toString('hex');
const KINDS = { trace: 'traces', log: 'logs', metric: 'metrics' };
const TOOLS = ['save_dashboard', 'delete_dashboard', 'query_tile', 'sql'];

/** A stand-in for HyperDX's API. It answers in HyperDX's shapes, but builds a tile's SQL with our own builder. */
export async function startHyperdx() {
  const held = { account: undefined, connections: [], sources: [], dashboards: [], afterSave: undefined };
  const accessKey = newId();
  const database = () => {
    const [{ host, username, password }] = held.connections;
    const engine = new ServerEngine({ url: host, username, password });
    return new Database({ run: (statement) => engine.run({ ...statement, id: randomUUID() }) }, AGENT_LIMITS);
  };
  const asResult = ({ columns, rows }) => {
    // Values come before groups, and whole numbers as text.
    const cells = (row) => columns.map((name, at) => [name, Number.isInteger(row[at]) ? `${row[at]}` : row[at]]);
    return { result: { data: rows.map((row) => Object.fromEntries(cells(row).reverse())) } };
  };
  const tools = {
    clickstack_sql: async ({ query }) => asResult(await database().table(query)),
    clickstack_save_dashboard(input) {
      const saved = { ...input, id: newId(), tiles: input.tiles.map((tile) => ({ ...tile, id: newId() })) };
      held.dashboards.push(saved);
      return held.afterSave?.(saved) ?? saved;
    },
    clickstack_delete_dashboard({ id }) {
      held.dashboards = held.dashboards.filter((dashboard) => dashboard.id !== id);
      return { deleted: true };
    },
    async clickstack_query_tile({ dashboardId, tileId, startTime, endTime }) {
      const { config } = held.dashboards.find(({ id }) => id === dashboardId).tiles.find(({ id }) => id === tileId);
      const sourceId = KINDS[held.sources.find(({ id }) => id === config.sourceId).kind];
      const range = { start: Date.parse(startTime), end: Date.parse(endTime) };
      return asResult(await runTile(database(), { ...config, sourceId }, { range }));
    },
  };
  const methods = {
    initialize: ({ protocolVersion }) => ({
      protocolVersion,
      capabilities: { tools: {} },
      serverInfo: { name: 'stand-in', version: '1' },
    }),
    'tools/list': () => ({
      tools: TOOLS.map((name) => ({ name: `clickstack_${name}`, inputSchema: { type: 'object' } })),
    }),
    async 'tools/call'({ name, arguments: input }) {
      try {
        return { content: [{ type: 'text', text: JSON.stringify(await tools[name](input)) }] };
      } catch (error) {
        return { content: [{ type: 'text', text: error.message }], isError: true };
      }
    },
  };
  const remove = (list) => (c) => {
    held[list] = held[list].filter(({ id }) => id !== c.req.param('id'));
    return c.json({});
  };

  const app = new Hono();
  app.post('/register/password', async (c) => {
    if (held.account) return c.json({ error: 'teamAlreadyExists' }, 409);
    held.account = await c.req.json();
    return c.json({ status: 'success' });
  });
  app.post('/login/password', async (c) => {
    const { email, password } = await c.req.json();
    c.header('set-cookie', 'connect.sid=session; Path=/; HttpOnly');
    return c.redirect(
      email === held.account.email && password === held.account.password ? '/' : '/login?err=authFail',
      303,
    );
  });
  app.use(async (c, next) => {
    const byKey = /^\/(mcp|api\/v2)/.test(c.req.path);
    const shown = byKey
      ? c.req.header('authorization') === `Bearer ${accessKey}`
      : c.req.header('cookie') === 'connect.sid=session';
    return shown ? next() : c.text('Unauthorized', 401);
  });
  app.get('/me', (c) => c.json({ accessKey }));
  for (const list of ['connections', 'sources']) {
    app.get(`/${list}`, (c) => c.json(held[list]));
    app.post(`/${list}`, async (c) => {
      const made = { ...(await c.req.json()), id: newId() };
      held[list].push(made);
      return c.json(made);
    });
  }
  app.delete('/sources/:id', remove('sources'));
  app.get('/api/v2/sources', (c) => c.json({ data: held.sources }));
  app.get('/api/v2/dashboards', (c) => c.json({ data: held.dashboards }));
  app.get('/api/v2/dashboards/:id', (c) =>
    c.json({ data: held.dashboards.find(({ id }) => id === c.req.param('id')) }),
  );
  app.delete('/api/v2/dashboards/:id', remove('dashboards'));
  app.post('/mcp', async (c) => {
    const { id, method, params } = await c.req.json();
    if (id === undefined) return c.body(null, 202);
    const message = JSON.stringify({ jsonrpc: '2.0', id, result: await methods[method](params) });
    return c.body(`event: message\ndata: ${message}\n\n`, 200, { 'content-type': 'text/event-stream' });
  });
  app.all('/mcp', (c) => c.body(null, 405));

  const server = serve({ fetch: app.fetch, port: 0, hostname: '127.0.0.1', overrideGlobalObjects: false });
  await once(server, 'listening');
  return {
    apiUrl: `http://127.0.0.1:${server.address().port}`,
    accessKey,
    held,
    tools,
    [Symbol.dispose]: () => server.close().closeAllConnections(),
  };
}
