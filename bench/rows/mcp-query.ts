import { fileURLToPath } from 'node:url';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { readEval } from '#core';
import { createGateways, resolveUpstreams } from '#gateway';
import { chooseJail, chooseSandbox } from '#sandbox';
import { telemetryProvider } from '#telemetry';
import { enableUserModules } from '../../packages/cli/src/workspace/enable-user-modules.ts';
import { openEngine } from '../../packages/telemetry/src/project/engine-pool.ts';
import { loadSeed } from '../../packages/telemetry/src/scenario/load-seed.ts';
import { type Benchmark, median, medianMs } from '../row.ts';

const ALLOWED_MS = 5;
const WARM_UP = 50;
const QUERY = 'SELECT ServiceName, count() AS spans FROM otel_traces GROUP BY ServiceName ORDER BY spans DESC';
const VARIANT = { seed: 42, volumeFactor: 0.01, anchorTime: '2026-06-02T15:00:00.000Z', live: false };

/** The `sql` tool, called with the MCP SDK's client through a trial's gateway, against the jailed engine alone. */
const mcpQuery: Benchmark = async ({ quick }) => {
  enableUserModules();
  const evaluation = await readEval(fileURLToPath(new URL('../../evals/error-root-cause', import.meta.url)), {
    telemetry: [],
  });
  const request = { ...VARIANT, jails: chooseJail, signal: new AbortController().signal };
  await using direct = await openEngine((await loadSeed(evaluation, VARIANT.seed)).scenario, request);

  await using gateways = await createGateways({ upstreams: resolveUpstreams({ env: {} }) });
  const trace = { traceId: '1'.repeat(32), spanId: '1'.repeat(16), headers: {} };
  await using gateway = await gateways.open({ model: null, maxTurns: 1, allowHosts: [], allowWeb: false, trace });
  const provider = telemetryProvider();
  const client = new Client({ name: 'bench', version: '1' });
  try {
    const { origin, port } = gateway;
    gateway.mount(await provider.lease({ ...request, eval: evaluation, origin, directAccess: true, mcpServers: [] }));
    const door = { port, accept: gateway.accept.bind(gateway) };
    await using sandbox = await (await chooseSandbox('none')).start({ tools: [], env: {}, door });
    const { mcpUrls } = await gateway.connect([{ type: 'project', name: 'sql' }], sandbox);
    await client.connect(new StreamableHTTPClientTransport(new URL(mcpUrls.sql ?? '')));

    const statement = {
      id: 'bench',
      sql: QUERY,
      format: 'JSONCompact',
      settings: { readonly: '1' },
      deadlineMs: 60_000,
    };
    const throughGateway = async (): Promise<void> => {
      const result = await client.callTool({ name: 'sql', arguments: { query: QUERY } });
      if (result.isError) throw new Error(`the sql tool failed: ${JSON.stringify(result.content)}`);
    };
    // The two take turns, so that a change in the machine's load falls on both.
    const [toolMs, engineMs]: [number[], number[]] = [[], []];
    for (let round = 0; round < WARM_UP + (quick ? 100 : 400); round++) {
      toolMs.push(await medianMs(1, throughGateway));
      engineMs.push(await medianMs(1, () => direct.engine.run(statement)));
    }
    const [ours, baseline] = [median(toolMs.slice(WARM_UP)), median(engineMs.slice(WARM_UP))];
    const target = `at most ${ALLOWED_MS} ms more`;
    const met = ours - baseline <= ALLOWED_MS;
    return [
      { name: 'An MCP query through the gateway', ours, baseline, unit: 'ms', ratio: ours / baseline, target, met },
    ];
  } finally {
    await client.close();
    await provider.close?.();
  }
};

export default mcpQuery;
