import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { drillbench, drillbenchJson } from '../../../test/support/drillbench.ts';
import { tempDir } from '../../../test/support/temp-dir.ts';
import { datadogReceiver } from '../../reports/test/datadog-receiver.ts';
import { writeBatch } from '../../reports/test/make-batch.ts';

vi.setConfig({ testTimeout: 120_000 });

let dir: ReturnType<typeof tempDir>;
beforeEach(() => {
  dir = tempDir();
});
afterEach(() => dir[Symbol.dispose]());

const store = (spec) => writeBatch(join(dir.path, '.eval-runs'), spec);
const run = (line, env) => drillbench(line.split(' '), { cwd: dir.path, env });
const runJson = (line, env) => drillbenchJson(line.split(' '), { cwd: dir.path, env });
const read = (name) => readFileSync(join(dir.path, name), 'utf8');

it('reports on a batch, with the same figures in every output', async () => {
  await store({ evals: 8, trial: (key) => key.experiment === 'a' });
  const { json, stderr, exitCode } = await runJson('report --baseline b --format csv --output trials.csv');
  expect(exitCode).toBe(0);
  expect(json.experiments[0]).toMatchObject({
    name: 'a',
    trials: 8,
    passed: 8,
    errors: 0,
    passRate: 1,
    interval: [expect.closeTo(0.68), 1],
  });
  expect(json.deltas[0]).toMatchObject({
    experiment: 'a',
    baseline: 'b',
    metric: 'passRate',
    delta: 1,
    verdict: 'helps',
  });
  expect(JSON.parse(read('.eval-runs/batch-1/_summary.json'))).toEqual(json);
  for (const text of [stderr, read('.eval-runs/batch-1/_summary.md')])
    expect(text).toContain('pass rate +100 points (+46 to +100): helps');
  expect(read('trials.csv').trim().split('\n')).toHaveLength(17);
});

it("reads a snapshot in Hookdeck Evals' shape, and pairs its twins", async () => {
  const results = ['x', 'x-no-skills', 'y', 'y-no-skills'].flatMap((experiment) =>
    ['discovery', 'judgement'].map((gatedBy) => ({
      experiment,
      eval: gatedBy,
      gatedBy,
      passed: experiment === 'x',
      sourcePath: '',
    })),
  );
  dir.write({ 'rows.json': JSON.stringify(results) });
  const { json, stderr } = await runJson('report rows.json');
  expect(json.deltas).toMatchObject([
    { experiment: 'x', baseline: 'x-no-skills', verdict: 'unclear' },
    { experiment: 'y', baseline: 'y-no-skills', verdict: 'unclear' },
  ]);
  expect(stderr).toMatch(/^discovery +1\/1 +0\/1/m);
  expect(stderr).toContain('Gated by');
});

it('exits 2 on a misspelt baseline', async () => {
  await store();
  expect(await run('report --baseline c')).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('did you mean a or b?'),
  });
});

it('names each record that cannot be read, counts it as an error, and reports and exports the rest', async () => {
  const { dir: batch } = await store({ evals: 5, runs: 2 });
  const [cut, edited] = ['eval-1/b/0.json', 'eval-2/a/0.json'];
  truncateSync(join(batch, cut), 100);
  const record = JSON.parse(readFileSync(join(batch, edited), 'utf8'));
  writeFileSync(join(batch, edited), JSON.stringify({ ...record, transcript: 'gone' }));
  const named = async (line, exitCode, env) => {
    const result = await runJson(line, env);
    expect(result.exitCode, result.stderr).toBe(exitCode);
    for (const file of [cut, edited]) expect(result.stderr + result.stdout).toContain(`batch-1/${file}: `);
    return result.json;
  };

  const report = await named('report --format csv --output trials.csv', 0);
  expect(report.experiments).toMatchObject(Array(2).fill({ trials: 10, passed: 9, errors: 1, passRate: 1 }));
  expect(read('trials.csv').trim().split('\n')).toHaveLength(21);
  expect((await named('runs latest --timings', 0)).trials).toHaveLength(20);

  await named('export-results', 0);
  const published = JSON.parse(read('results/latest.json')).results.flatMap((row) => row.runs);
  expect(published.filter(({ status }) => status === 'error')).toHaveLength(2);
  expect(published.flatMap(({ transcript }) => (transcript ? read(`results/${transcript}`) : []))).toHaveLength(18);
  expect(read('results/latest.json')).not.toContain(dir.path);

  using datadog = await datadogReceiver();
  const { sent } = await named('export-results --to atif,datadog', 1, datadog.env);
  expect(sent.map(({ trials }) => trials)).toEqual([18, 18]);
});

it('publishes, then gates a later batch on the snapshot at a git ref', async () => {
  await store({ evals: 10 });
  const first = await runJson('export-results --published-at 2026-06-01', { GITHUB_RUN_ID: '77' });
  expect(first.json).toMatchObject({
    written: true,
    runId: '77',
    publishedAt: '2026-06-01T00:00:00.000Z',
    counts: { rows: 20 },
  });
  const git = execa({ cwd: dir.path });
  await git`git init --quiet`;
  await git`git add results`;
  await git`git -c user.name=test -c user.email=test@example.test -c commit.gpgsign=false commit --quiet --message results`;

  await store({ id: 'batch-2', evals: 10, trial: (key) => key.experiment === 'a' });
  const gate = await runJson('compare HEAD latest --fail-on-regression');
  expect(gate.exitCode).toBe(1);
  expect(gate.json.changed[0]).toMatchObject({ eval: 'eval-0', experiment: 'b', before: 1, after: 0 });

  await run('export-results --experiment b --eval eval-0');
  expect(JSON.parse(read('results/latest.json')).counts).toMatchObject({ rows: 20, passed: 19 });
  expect(await run('compare --fail-on-regression --format markdown')).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining('| eval-0 | b | 1/1 | 0/1 |'),
  });
});

it('does not pass a gate that compared nothing', async () => {
  await store();
  await store({ id: 'batch-2', trial: () => ({ volumeFactor: 1 }) });
  expect(await run('compare batch-1 batch-2 --fail-on-regression')).toMatchObject({
    exitCode: 2,
    stdout: expect.stringContaining('has another volume'),
  });
});

it('writes bare rows with --output', async () => {
  await store();
  await run('export-results --output rows.json --experiment a');
  expect(JSON.parse(read('rows.json')).map(({ sourcePath }) => sourcePath)).toEqual(['a/eval-0.json', 'a/eval-1.json']);
});

it('sends a stored batch to Datadog, and exits 1 until it is accepted', async () => {
  using datadog = await datadogReceiver();
  await store();
  datadog.refuse = () => 403;
  expect((await run('export-results --to datadog', datadog.env)).exitCode).toBe(1);
  datadog.refuse = () => undefined;
  const { exitCode, stdout } = await run('export-results --to datadog', datadog.env);
  expect([exitCode, stdout.match(/https:\/\/app.datadoghq.com\/llm\/experiments\//g).length]).toEqual([0, 4]);
});

it('sends a run to Datadog as it ends, and prints the links', async () => {
  using datadog = await datadogReceiver();
  dir.write({
    'evals/greet/PROMPT.md': '---\nsuite: other\nstage: build\n---\nSay hello.',
    'evals/greet/EVAL.ts': 'export default () => ({ passed: false });',
  });
  const { exitCode, stderr } = await run(
    'eval --experiment noop --sandbox none --runs 2 --export-to datadog',
    datadog.env,
  );
  expect([exitCode, stderr]).toEqual([
    0,
    expect.stringContaining('noop|baseline|greet: https://app.datadoghq.com/llm/experiments/'),
  ]);
  expect([...datadog.experiments.values()]).toMatchObject([{ run_count: 2, status: 'completed' }]);
  expect(datadog.metrics.filter(({ label }) => label === 'passed')).toMatchObject([
    { assessment: 'fail' },
    { assessment: 'fail' },
  ]);
});
