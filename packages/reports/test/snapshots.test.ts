import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { recordPath, registerSecret, trialRecordSchema } from '#core';
import { compare, openSource, publishSnapshot, readResults, summarise } from '#reports';
import { tempDir } from '../../../test/support/temp-dir.ts';
import { writeBatch } from './make-batch.ts';

let dir: ReturnType<typeof tempDir>;
let resultsDir: string;
beforeEach(() => {
  dir = tempDir();
  resultsDir = join(dir.path, 'results');
});
afterEach(() => dir[Symbol.dispose]());

const read = (name) => JSON.parse(readFileSync(join(resultsDir, name), 'utf8'));
const publish = (batch, options) => publishSnapshot(batch, readResults(batch), { resultsDir, ...options });
const run = async (spec, options) => publish(await writeBatch(dir.path, spec), options);
const cellsOf = ({ results }) => results.map((row) => `${row.experiment} ${row.eval} ${row.batch}`).sort();
const files = () =>
  (existsSync(resultsDir) ? readdirSync(resultsDir, { recursive: true }) : [])
    .map((name) => [name, statSync(join(resultsDir, name))])
    .filter(([, stats]) => stats.isFile())
    .map(([name, { mtimeMs }]) => [name, mtimeMs]);

it("writes Hookdeck Evals' files and fields, with ours beside them, as its own schema describes", async () => {
  const spec = {
    arms: ['x', { name: 'noop', kind: 'baseline', agent: 'noop', model: null, suites: ['baselines'] }],
    runs: 2,
    metadata: (id) => ({ suite: id === 'eval-1' ? 'regression' : 'benchmark' }),
    trial: (key) => key.experiment === 'x' && key.run === 0,
  };
  await run(spec, { runId: '77', publishedAt: new Date('2026-06-01T10:00:00Z') });
  const latest = read('latest.json');
  const counts = { rows: 2, experiments: 2, evals: 1, passed: 0, runs: 1 };
  expect(latest).toMatchObject({ schemaVersion: 1, publishedAt: '2026-06-01T10:00:00.000Z', runId: '77', counts });
  expect(read('index.json')).toMatchObject([{ file: 'runs/2026-06-01T10-00-00-000Z.json', runId: '77', ...counts }]);
  expect(read(read('index.json')[0].file)).toEqual(latest);
  expect(read('totals.json')).toEqual({
    runsRecorded: 2,
    snapshots: 1,
    workflowRuns: 1,
    updatedAt: latest.publishedAt,
  });

  const [model, script] = latest.results;
  expect(model).toMatchObject({
    passed: false,
    passRate: 0.5,
    attempts: 2,
    costUsd: 1,
    baseline: false,
    sourcePath: 'x/eval-0.json',
    experimentDisplay: { agent: 'claude-code', modelProvider: 'anthropic', modelId: 'test-model' },
    checks: [{ passed: false, notes: 'expected cart; found search' }],
  });
  expect([script.baseline, script.experimentSuite, script.experimentDisplay]).toEqual([true, undefined, undefined]);
  expect(trialRecordSchema.parse(read(model.runs[1].transcript))).toMatchObject({
    status: 'failed',
    answer: 'The cart.',
  });
  expect(files().join()).not.toContain('eval-1');

  const fits = new Ajv2020({ strictTuples: false }).compile(read('schema.json'));
  expect([fits(latest), fits({ ...latest, results: [{ eval: 'x' }] })]).toEqual([true, false]);
});

it('gives the same figures as the batch, and never shows an outage as a failed row', async () => {
  const trial = (key) =>
    key.eval === 'eval-3' && key.experiment === 'a' ? { status: 'error' } : key.run === 0 || key.experiment === 'b';
  const batch = await writeBatch(dir.path, { evals: 12, runs: 2, trial });
  await publish(batch);
  const [fromBatch, fromSnapshot] = [summarise(readResults(batch)), summarise(read('latest.json'))];
  expect(fromSnapshot.experiments).toEqual(fromBatch.experiments);
  expect(fromSnapshot.deltas).toEqual(fromBatch.deltas);
  expect(read('latest.json')).toMatchObject({ counts: { rows: 23 }, unscored: [{ eval: 'eval-3', experiment: 'a' }] });
});

it('clips long tool results in a published transcript', async () => {
  await run({
    trial: () => ({ transcript: [{ type: 'tool_call', name: 'Bash', input: {}, output: 'x'.repeat(49_000) }] }),
  });
  expect(read(read('latest.json').results[0].runs[0].transcript).transcript[0].output).toMatch(/^x{4000}…\[45000 more/);
});

it('publishes what the agent filed and each tool result once, without what only grading needs', async () => {
  const output = 'x'.repeat(5000);
  const call = { name: 'mcp__a__b', input: {}, output };
  const findings = [{ verdict: 'incident', summary: 'The cart.' }];
  await run({
    trial: () => ({
      transcript: [{ type: 'tool_call', ...call, callId: 'c' }],
      toolCalls: [{ ...call, id: 'c', server: 'a', isError: false, queries: [], startedAt: 0, durationMs: 1 }],
      state: { findings, store: { events: Array(9000).fill('event') } },
    }),
  });
  const record = trialRecordSchema.parse(read(read('latest.json').results[0].runs[0].transcript));
  expect([record.state, record.transcript[0].output, record.toolCalls[0].output]).toEqual([{ findings }, output, '']);
});

it("names none of the host's folders", async () => {
  const cwd = '/home/a.user/bench (2)';
  const found = `no ${cwd}/data\n${cwd}/x at file://${cwd}/a.ts, unlike ${cwd}-old or /srv${cwd}`;
  await run({
    manifest: { command: { cwd, flags: {} } },
    trial: () => ({ status: 'failed', stderr: found, checks: [{ name: 'it ran', passed: false, found }] }),
  });
  const [{ checks, transcript }] = read('latest.json').results[0].runs;
  const masked = `no <root>/data\n<root>/x at file://<root>/a.ts, unlike ${cwd}-old or /srv${cwd}`;
  expect([checks[0].found, read(transcript).stderr]).toEqual([masked, masked]);
});

describe('history', () => {
  it('is unchanged by exporting a batch again, at once or after a later one', async () => {
    const first = await writeBatch(dir.path);
    const both = await Promise.all([publish(first), publish(first)]);
    expect(both.map(({ written }) => written).sort()).toEqual([false, true]);
    await run({ id: 'batch-2' });
    const before = files();
    expect(await publish(first, { runId: 'other', keep: 'all' })).toMatchObject({ written: false });
    expect(files()).toEqual(before);
    expect(read('index.json').map(({ file }) => read(file).batch)).toEqual(['batch-2', 'batch-1']);
  });

  it('mends an export that was cut off before latest.json', async () => {
    const batch = await writeBatch(dir.path);
    await publish(batch);
    rmSync(join(resultsDir, 'latest.json'));
    await publish(batch);
    expect(read('latest.json').batch).toBe('batch-1');
  });

  it('is never overwritten, and an earlier date does not move latest.json', async () => {
    const publishedAt = new Date('2026-06-01');
    await run({}, { publishedAt });
    await expect(run({ id: 'batch-2' }, { publishedAt })).rejects.toThrow('never rewritten');
    await run({ id: 'batch-2' }, { publishedAt: new Date('2026-05-01') });
    expect([read('latest.json').batch, read('index.json').length]).toEqual(['batch-1', 2]);
  });

  it('takes in a latest.json that was copied without it', async () => {
    const results = [{ experiment: 'theirs', eval: 'eval-0', passed: true, sourcePath: 'x', docs: { calls: [] } }];
    const counts = { rows: 1, experiments: 1, evals: 1, passed: 1 };
    dir.write({
      'results/latest.json': JSON.stringify({
        schemaVersion: 1,
        publishedAt: '2026-01-01T00:00:00.000Z',
        counts,
        results,
      }),
    });
    await run({});
    expect(read(read('index.json')[1].file).results).toEqual(results);
    expect(read('latest.json').results[0]).toEqual(results[0]);
  });
});

describe('a partial batch', () => {
  const later = { id: 'batch-2', evals: 1, arms: ['b'], trial: () => ({ startedAt: '2026-06-01T00:00:00.000Z' }) };

  it('keeps the other experiments', async () => {
    await run({});
    expect(await run(later)).toMatchObject({ dropped: 1 });
    expect(cellsOf(read('latest.json'))).toEqual(['a eval-0 batch-1', 'a eval-1 batch-1', 'b eval-0 batch-2']);
  });

  it('keeps every other row when merged, with its own date and run', async () => {
    await run({}, { runId: '1' });
    await run(later, { runId: '2', keep: 'all' });
    const { results, counts } = read('latest.json');
    expect(results.map(({ ranAt, runId }) => `${ranAt.slice(0, 7)} ${runId}`)).toEqual([
      '2026-05 1',
      '2026-06 2',
      '2026-05 1',
      '2026-05 1',
    ]);
    expect(counts.runs).toBe(2);
    for (const row of results) expect(read(row.runs[0].transcript).startedAt).toBe(row.ranAt);
  });

  it('gets back the rows that it left behind when it is exported again, merged', async () => {
    await run({});
    const batch = await writeBatch(dir.path, later);
    await publish(batch);
    expect(await publish(batch, { keep: 'all' })).toMatchObject({ written: true, dropped: 0, counts: { rows: 4 } });
    expect(cellsOf(read('latest.json'))).toContain('b eval-1 batch-1');
    expect(await publish(batch, { keep: 'all' })).toMatchObject({ written: false });
  });

  it('is compared without the rows that were only kept, which would water down a drop', async () => {
    await run({ evals: 10 });
    const before = read('latest.json');
    await run({ id: 'batch-2', evals: 10, arms: ['b'], trial: () => false });
    expect(compare(before, read('latest.json'))).toMatchObject({ compared: 10, carried: 10, total: { delta: -1 } });
    expect(compare(before, before)).toMatchObject({ compared: 20, carried: 0, total: { delta: 0 } });
  });

  it('does not replace results with skips', async () => {
    await run({});
    await run({ id: 'batch-2', trial: (key) => key.experiment === 'a' || { status: 'skipped' } });
    expect(cellsOf(read('latest.json'))).toEqual([
      'a eval-0 batch-2',
      'a eval-1 batch-2',
      'b eval-0 batch-1',
      'b eval-1 batch-1',
    ]);
  });
});

describe('nothing is published', () => {
  it.each([
    ['has no scored trial', { metadata: () => ({ suite: 'regression' }) }],
    ['has no scored trial', { trial: () => ({ status: 'skipped' }) }],
    ['is unfinished, with 2 trials to go', { trial: (key) => key.experiment === 'a' || null }],
    ['is one of 2 shards', { manifest: { shard: { index: 1, count: 2, planHash: '' } } }],
    [
      '2 of the 10 trials of b are errors',
      { runs: 5, trial: (key) => key.experiment === 'a' || key.run > 0 || { status: 'error' } },
    ],
  ])('of a batch that %s', async (message, spec) => {
    await expect(run(spec)).rejects.toThrow(message);
    expect(files()).toEqual([]);
  });

  it.each([
    ['a configured credential', 'opaque-canary-value'],
    ['a model provider key', `sk-ant-${'a'.repeat(30)}`],
  ])('when the last record holds %s', async (kind, secret) => {
    const batch = await writeBatch(dir.path);
    const path = recordPath(batch, batch.manifest.trials.at(-1));
    writeFileSync(path, readFileSync(path, 'utf8').replace('"stderr":""', `"stderr":"${secret}"`));
    registerSecret('opaque-canary-value');
    const { message } = await publish(batch).catch((error) => error);
    expect(message).toContain(`eval-1/b/0.json: holds ${kind}`);
    expect(message).not.toContain(secret);
    expect(files()).toEqual([]);
  });
});

it.each([
  ['newer than 1', '{"schemaVersion": 2, "rows": []}'],
  ['not valid JSON', '{"schemaVersion": 1, "resu'],
  ['is not a snapshot', 'null'],
  ['results[0].passed is "yes"', '{"schemaVersion": 1, "results": [{"passed": "yes"}]}'],
  [
    'several rows for a on e',
    JSON.stringify(Array(2).fill({ experiment: 'a', eval: 'e', passed: true, sourcePath: '' })),
  ],
])('names a snapshot file that it cannot use: %s', async (problem, text) => {
  dir.write({ 'bad.json': text });
  const { message } = await openSource(join(dir.path, 'bad.json'), { out: dir.path, resultsDir }).catch(
    (error) => error,
  );
  expect(message).toContain('bad.json: ');
  expect(message).toContain(problem);
});
