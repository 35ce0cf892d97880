import { describe, expect, it } from 'vitest';
import { hookdeckMcpServer } from '#webhooks';
import { drillbenchJson, repoRoot } from '../../../test/support/drillbench.ts';
import { has } from '../../../test/support/needs.ts';
import { tempDir } from '../../../test/support/temp-dir.ts';
import { expectListenRoundTrip, openProject, openSandbox, transformRule } from './support.ts';

describe.runIf(has('bubblewrap'))('the real hookdeck CLI', () => {
  it('signs in, builds a project and reads its history', async () => {
    await using p = await openProject();
    await using sandbox = await openSandbox(p);
    const hookdeck = async (command) => {
      const { ok, stdout, stderr } = await sandbox.exec(`hookdeck ${command}`);
      expect(ok, `${command}: ${stdout}${stderr}`).toBe(true);
      return stdout + stderr;
    };
    expect(await hookdeck('version')).toContain('2.5.0');
    await hookdeck('ci');
    expect(await hookdeck('whoami')).toContain('Production');
    expect(await hookdeck('project list')).toContain('Production');

    await hookdeck('gateway source upsert shop --type STRIPE --webhook-secret shh');
    await hookdeck(`gateway connection upsert orders --source-name web --source-type WEBHOOK --destination-name api \
      --destination-type HTTP --destination-url 'https://mock.hookdeck.com?status=500'`);
    await hookdeck(`gateway connection upsert orders --rule-filter-body '{"total":{"$gt":1}}' --rule-transform-name same \
      --rule-transform-code "${transformRule('return request;').transformation.code}" \
      --destination-rate-limit 2 --destination-rate-limit-period concurrent`);
    expect(await p.models('/sources?name=shop')).toMatchObject([{ config: { auth_type: 'STRIPE' } }]);
    const [connection] = JSON.parse(await hookdeck('gateway connection list --output json')).models ?? [];
    expect(connection.destination.config).toMatchObject({ url: 'https://mock.hookdeck.com?status=500', rate_limit: 2 });

    await p.send(connection.source, { body: { total: 2 } });
    const { requestId } = await p.send(connection.source, { body: { total: 1 } });
    const [event] = await p.models('/events');
    expect(await hookdeck('gateway event list --status FAILED')).toContain(event.id);
    await hookdeck(`gateway event retry ${event.id}`);
    expect(await hookdeck(`gateway attempt list --event-id ${event.id}`)).toMatch(/#2 +500/);
    expect(await hookdeck(`gateway request ignored-events ${requestId}`)).toContain(connection.id);
    expect(await hookdeck('gateway issue list')).toContain('OPENED');
    const [{ id }] = await p.models('/transformations');
    expect(await hookdeck(`gateway transformation executions list ${id}`)).toContain('tex_');
    const range = '--start 2020-01-01T00:00:00Z --end 2100-01-01T00:00:00Z';
    expect(await hookdeck(`gateway metrics attempts ${range} --measures failed_count --output json`)).toMatch(
      /"failed_count": 2/,
    );
    expect((await p.gateway.finish()).httpCalls.flatMap(({ notes = [] }) => notes)).toEqual([]);
  });

  it('listens: an event reaches a local app, and its answer comes back', async () => {
    await using p = await openProject();
    const source = await expectListenRoundTrip(p, p);
    await expect.poll(() => p.receivers.listeners(), { timeout: 60_000 }).toEqual([]);
    const { requestId } = await p.send(source);
    expect(await p.models(`/requests/${requestId}/ignored_events`)).toMatchObject([{ cause: 'CLI_DISCONNECTED' }]);
  });

  it('keeps its key in an arm that names its MCP server', async () => {
    using out = tempDir();
    const selection = ['--eval', 'outpost-001', '--mcp', 'hookdeck', '--agent-command', 'hookdeck whoami'];
    const place = ['--root', repoRoot, '--out', out.path, '--sandbox', 'bubblewrap', '--no-judge'];
    const { json } = await drillbenchJson(['eval', ...selection, ...place]);
    expect(json.trials).toMatchObject([{ answer: expect.stringContaining('Production') }]);
  });

  it('serves the project over MCP', async () => {
    await using p = await openProject();
    await p.send((await p.connect('orders')).source);
    await using sandbox = await openSandbox(p);
    const { mcpUrls } = await p.gateway.connect([hookdeckMcpServer()], sandbox);
    for (const [name, expected] of Object.entries({
      connections: 'orders',
      events: 'SUCCESSFUL',
      projects: 'Production',
    })) {
      const call = {
        jsonrpc: '2.0',
        id: 1,
        method: 'tools/call',
        params: { name: `hookdeck_${name}`, arguments: { action: 'list' } },
      };
      const headers = { 'content-type': 'application/json', accept: 'application/json, text/event-stream' };
      const env = {
        URL: mcpUrls.hookdeck,
        INIT: JSON.stringify({ method: 'POST', headers, body: JSON.stringify(call) }),
      };
      const script = 'fetch(process.env.URL, JSON.parse(process.env.INIT)).then((r) => r.text()).then(console.log)';
      expect((await sandbox.exec(`node -e '${script}'`, { env })).stdout).toContain(expected);
    }
    expect((await p.gateway.finish()).toolCalls.map(({ isError }) => isError)).toEqual([false, false, false]);
  });
});
