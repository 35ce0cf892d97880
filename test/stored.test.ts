import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import { expect, it } from 'vitest';
import { drillbenchJson, repoRoot } from './support/drillbench.ts';
import { tempDir } from './support/temp-dir.ts';

const stored = join(repoRoot, 'test/stored');

it.each(readdirSync(stored))('opens the batch and the snapshot of %s, whole', async (version) => {
  using dir = tempDir();
  cpSync(join(stored, version), dir.path, { recursive: true });
  const read = (file) => JSON.parse(readFileSync(join(dir.path, file), 'utf8'));
  const run = async (...args) => {
    const { exitCode, stderr, json } = await drillbenchJson(args, { cwd: dir.path });
    expect(exitCode, stderr).toBe(0);
    return json;
  };
  const records = globSync('batch/*/*/*.json', { cwd: dir.path });
  expect(records).toHaveLength(4);
  for (const file of records) {
    const { schemaVersion: _, ...record } = read(file);
    expect(await run('runs', file)).toMatchObject(record);
  }
  for (const source of ['batch', 'results/latest.json']) {
    expect((await run('report', source)).experiments).toMatchObject([
      { name: 'reference', passRate: 1 },
      { name: 'naive', passRate: 0 },
    ]);
  }
  await run('export-results', 'batch', '--results-dir', 'again');
  const verdicts = (file) => read(file).results.map((row) => [row.eval, row.experiment, row.passed, row.checks]);
  expect(verdicts('again/latest.json')).toMatchObject(verdicts('results/latest.json'));
});
