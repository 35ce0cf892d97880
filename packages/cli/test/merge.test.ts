import { cpSync, existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { greetingEval, quickSandbox, smallRoot } from '../../../test/support/small-root.ts';

const root = smallRoot({ ...greetingEval('first'), ...greetingEval('second') });
const plan = ['--experiment', 'reference,naive', '--runs', '2'];
const shard = (index, out, more = []) => root.eval([...plan, '--shard', `${index}/3`, '--out', out, ...more]);
const keyOf = ({ eval: id, experiment, run, seed }) => ({ eval: id, experiment, run, seed });
let shards = [];

beforeAll(async () => {
  shards = await Promise.all([1, 2, 3].map((index) => shard(index, `shards/${index}`)));
});
afterAll(() => root[Symbol.dispose]());

test('shards join into the batch that one machine would have run, which can be resumed', async () => {
  const merged = await root.json(['merge', 'shards']);
  const whole = await root.eval([...plan, '--dry-run']);
  expect(merged.exitCode).toBe(0);
  expect(merged.json.trials.map(keyOf)).toEqual(whole.json.trials);
  expect(merged.json.trials).toEqual(expect.arrayContaining(shards.flatMap(({ json }) => json.trials)));
  const rates = root.stored('_summary.json').experiments.map(({ name, passRate }) => [name, passRate]);
  expect(Object.fromEntries(rates)).toEqual({ reference: 1, naive: 0 });

  rmSync(join(merged.json.dir, 'second/reference/1.json'));
  const resumed = await root.json(['eval', '--resume']);
  expect(resumed.stderr).toContain('Running 1 trial ');
  expect(resumed.json.trials.map(({ status }) => status)).toEqual(merged.json.trials.map(({ status }) => status));
});

test('overlaps, gaps and other plans are refused, and nothing is written', async () => {
  cpSync(join(root.path, 'shards/3'), join(root.path, 'cut'), { recursive: true });
  rmSync(join(root.path, 'cut', shards[2].json.batch, `${shards[2].json.trials[0].id}.json`));
  await Promise.all([shard(3, 'reseeded', ['--seed', '7']), shard(3, 'hurried', ['--timeout-sec', '200'])]);
  const cases = [
    [['shards/2'], 'both hold shard 2'],
    [[], 'shard 3/3 is missing'],
    [['cut'], 'has no record of 1 trial'],
    [['reseeded'], 'seed, volume or anchor differ'],
    [['hurried'], '--timeout-sec differs'],
    [['evals'], 'evals: holds no shard'],
  ];
  for (const [more, words] of cases) {
    const { exitCode, stderr } = await root.run(['merge', 'shards/1', 'shards/2', ...more, '--out', 'refused']);
    expect(stderr).toContain(words);
    expect(exitCode).toBe(2);
  }
  expect(existsSync(join(root.path, 'refused'))).toBe(false);
});

test('a shard suggests merging, and not the export that would be refused', async () => {
  const { stdout } = await root.run(['eval', ...quickSandbox, '--shard', '1/2', '--out', 'hinted']);
  expect(stdout.match(/merge <dir>|export-results/g)).toEqual(['merge <dir>']);
});
