import { createInterface } from 'node:readline';
import { afterAll, beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { telemetryProvider } from '#telemetry';
import { drillbench, drillbenchJson } from '../../../test/support/drillbench.ts';
import { freePort } from '../../../test/support/free-port.ts';
import { quickSandbox } from '../../../test/support/small-root.ts';
import { tempDir } from '../../../test/support/temp-dir.ts';
import { CallWindows } from '../src/stacks/call-windows.ts';
import { startClickHouse } from './support/clickhouse-stand-in.ts';
import { startHyperdx } from './support/hyperdx-stand-in.ts';
import { leaseRequest, SEED, smallEval } from './support/project.ts';

const root = tempDir({
  'evals/small-shop/PROMPT.md': '---\nsuite: other\nstage: build\nprovider: telemetry\n---\nMake a dashboard.',
  'evals/small-shop/remote/seed.ts': SEED,
  'evals/small-shop/EVAL.ts': `export default async ({ dashboards }) =>
    [{ name: 'it is made', passed: dashboards.some(({ name }) => name === 'Mine'), found: dashboards.map(({ name }) => name).join() }];`,
});
const options = { cwd: root.path };
let clickhouse: Awaited<ReturnType<typeof startClickHouse>>;
let hyperdx: Awaited<ReturnType<typeof startHyperdx>>;

beforeAll(async () => {
  [clickhouse, hyperdx] = await Promise.all([startClickHouse(), startHyperdx()]);
  const chUrl = clickhouse.server.url.replace('//', `//default:${clickhouse.server.password}@`);
  await drillbenchJson(['setup-hyperdx', '--api-url', hyperdx.apiUrl, '--ch-url', chUrl], options);
});
beforeEach(() => {
  Object.assign(hyperdx.held, { dashboards: [], afterSave: undefined });
});
afterAll(async () => {
  hyperdx[Symbol.dispose]();
  await clickhouse[Symbol.asyncDispose]();
  root[Symbol.dispose]();
});

const names = () => hyperdx.held.dashboards.map(({ name }) => name);
const byHand = (name, more = {}) => hyperdx.tools.clickstack_save_dashboard({ name, tiles: [], ...more });
const rpc = (tool, input) =>
  JSON.stringify({
    jsonrpc: '2.0',
    id: 1,
    method: 'tools/call',
    params: { name: `clickstack_${tool}`, arguments: input },
  });
const save = (name) => rpc('save_dashboard', { name, tiles: [], tags: ['on-call'] });

/** The flags of a trial whose agent sends these requests to HyperDX in turn, and prints the answers. */
function trialOf(...requests) {
  const script = `const { url } = JSON.parse(fs.readFileSync(process.env.DRILLBENCH_MCP_CONFIG)).mcpServers.hyperdx;
    (async () => { for (const body of ${JSON.stringify(requests)}) console.log(await (await fetch(url, { method: "POST", body })).text()) })()`;
  return ['eval', '--mcp', 'hyperdx', '--agent-command', `node -e '${script}'`, '--no-judge', ...quickSandbox];
}

test("runs shows the SQL, time and rows of HyperDX's own queries, failed ones too, under the calls that caused them", async () => {
  const queries = ['SELECT max(Duration) FROM otel_traces', 'SELECT nope FROM otel_logs'];
  const { json } = await drillbenchJson(
    trialOf(...queries.map((query) => rpc('sql', { query })), save('Mine')),
    options,
  );
  expect(json.trials).toMatchObject([{ status: 'passed' }]);
  expect(names()).toEqual([]);
  const { stdout } = await drillbench(['runs', 'small-shop', '--queries', '--timings'], options);
  const [, first, second, third] = stdout.split(/^\s*\d\. mcp__hyperdx__/m);
  expect(first).toMatch(/max\(Duration\).*\n.*\(matched by time\): engine 987654 ms, 4,000 rows read/);
  expect(second).toMatch(/nope.*\n.*\(matched by time\).*failed: .*UNKNOWN_IDENTIFIER/s);
  expect([first, second, third].map((text) => text.split('-- query').length - 1)).toEqual([1, 1, 0]);
});

test.each(['SIGINT', 'SIGKILL'])(
  'after %s in the middle of a save, the dashboards go by the next run, and no others',
  async (signal) => {
    byHand('Older');
    const running = drillbench(trialOf(save('Answered'), save('Unanswered')), options);
    hyperdx.held.afterSave = (saved) => {
      if (saved.name !== 'Unanswered') return saved;
      running.kill(signal);
      return new Promise(() => {});
    };
    await running;
    hyperdx.held.afterSave = undefined;
    const left = signal === 'SIGKILL' ? ['Answered', 'Unanswered'] : [];
    expect(names()).toEqual(['Older', ...left]);
    byHand('Unanswered', { tags: ['on-call'] });
    byHand('A copy', { tags: hyperdx.held.dashboards.find(({ name }) => name === 'Answered')?.tags });
    const theirs = hyperdx.held.dashboards.filter((_, i) => i === 0 || i > left.length);

    expect((await drillbenchJson(trialOf(), options)).json.trials).toMatchObject([{ status: 'failed' }]);
    expect(hyperdx.held.dashboards).toEqual(theirs);
  },
);

test("an agent can delete its own dashboards, and neither replace nor delete anybody else's", async () => {
  const { id } = byHand('Theirs');
  const attempts = [rpc('delete_dashboard', { id }), rpc('save_dashboard', { id, name: 'Mine', tiles: [] })];
  const { json } = await drillbenchJson(trialOf(...attempts), options);
  expect(json.trials[0].answer.match(/somebody else's/g)).toHaveLength(2);
  expect(names()).toEqual(['Theirs']);
});

test('serve scores dashboards made on HyperDX by an agent or by hand, and removes only the first kind', async () => {
  byHand('Older');
  const serving = drillbench(['serve', 'small-shop', '--mcp', 'hyperdx', '--json'], options);
  let printed = '';
  for await (const line of createInterface({ input: serving.stdout })) {
    printed += line;
    if (line === '}' || /^\{.*\}$/.test(line)) break;
  }
  try {
    const { mcpConfig, scoreUrl } = JSON.parse(printed);
    const score = async () => (await fetch(scoreUrl, { method: 'POST' })).json();
    byHand('By hand');
    expect(await score()).toMatchObject({ status: 'failed', checks: [{ found: 'Old,By hand' }] });
    const call = async (body) =>
      (await (await fetch(mcpConfig.mcpServers.hyperdx.url, { method: 'POST', body })).json()).result;
    const { id } = JSON.parse((await call(save('Draft'))).content[0].text);
    const older = hyperdx.held.dashboards[0].id;
    expect(await call(rpc('delete_dashboard', { dashboardId: id, id: older }))).toMatchObject({ isError: true });
    await call(rpc('delete_dashboard', { id }));
    await call(save('Mine'));
    expect(await score()).toMatchObject({ status: 'passed', checks: [{ found: 'Old,By hand,Mine' }] });
  } finally {
    serving.kill('SIGINT');
    await serving;
  }
  expect(names()).toEqual(['Older', 'By hand']);
});

test('queries to --ch-port go to the call that was under way', async () => {
  using small = smallEval();
  const port = await freePort();
  const provider = telemetryProvider({ stacks: [{ embedded: { port } }] });
  try {
    const project = await provider.lease(leaseRequest(small.evaluation));
    const sql = 'SELECT max(Duration) FROM otel_traces';
    const send = async () => ({
      text: await (await fetch(`http://127.0.0.1:${port}`, { method: 'POST', body: sql })).text(),
    });
    await project.aroundOutsideCall({ id: 'one', server: 'theirs', tool: 'ask', input: {}, send });
    const toolCalls = [{ id: 'one', queries: [] }];
    await project.state({ toolCalls, httpCalls: [] });
    expect(toolCalls[0].queries).toMatchObject([{ sql, rowsRead: 4000, matchedByTime: true }]);
    await project.release();
  } finally {
    await provider.close();
  }
});

test("calls that overlap are told apart by their input, and a query that may be another trial's is left out", async () => {
  vi.useFakeTimers({ now: 1000, toFake: ['Date'] });
  const [windows, mine, theirs] = [new CallWindows(), {}, {}];
  const calls = [];
  const together = async (...asked) => {
    calls.push(...asked.flatMap(([trial, id]) => (trial === mine ? { id, queries: [] } : [])));
    const running = asked.map(([trial, id, where]) => windows.during(trial, { id, input: { where } }, async () => {}));
    vi.advanceTimersByTime(100);
    await Promise.all(running);
    vi.advanceTimersByTime(100);
  };
  await together([mine, 'a', 'checkout'], [mine, 'b', 'payment']);
  await together([mine, 'c', 'search'], [theirs, 'd', 'search']);
  vi.useRealTimers();
  const at = (start, sql) => ({ start, end: start + 10, query: { sql } });
  const queries = [at(1010, 'of payment'), at(1020, 'of checkout'), at(1150, 'between calls'), at(1210, 'of search')];
  await windows.attach(mine, calls, async () => ({ queries, doubtMs: 0 }));
  expect(calls.map((call) => call.queries.map(({ sql }) => sql))).toEqual([['of checkout'], ['of payment'], []]);
  expect(calls[2].notes).toEqual([expect.stringContaining("another trial's")]);
});
