import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { repoRoot } from '../../../test/support/drillbench.ts';
import { quickSandbox, smallRoot } from '../../../test/support/small-root.ts';

test('a new project validates at once, takes another eval, and type-checks with its own settings', async () => {
  using parent = smallRoot({});
  const cwd = join(parent.path, 'my café');
  const made = await parent.json(['init', 'my café']);
  expect(made.json.created).toEqual(expect.arrayContaining(['.gitignore', '.env.example', 'package.json']));
  await parent.run(['init', '--eval', 'another'], { cwd });

  const proved = await parent.json(['validate', ...quickSandbox], { cwd });
  expect(proved.json.evals).toMatchObject([
    { id: 'another', ok: true, proved: true },
    { id: 'raise-timeout', ok: true, proved: true },
  ]);
  const planned = await parent.json(['eval', '--experiment-suite', 'benchmark,no-skills', '--dry-run'], { cwd });
  expect(planned.json.trials.map(({ experiment }) => experiment)).toEqual(
    expect.arrayContaining(['claude-code', 'claude-code-no-skills']),
  );

  symlinkSync(join(repoRoot, 'node_modules'), join(cwd, 'node_modules'));
  const paths = { drillbench: [join(repoRoot, 'packages/cli/src/public/index.ts')] };
  parent.write({ 'my café/check.json': JSON.stringify({ extends: './tsconfig.json', compilerOptions: { paths } }) });
  const checked = await execa(join(repoRoot, 'node_modules/.bin/tsc'), ['-p', 'check.json'], { cwd, reject: false });
  expect([checked.stdout, checked.exitCode]).toEqual(['', 0]);
});

test("the workflow's weekly step runs the baselines with no cap set, and exports them", async () => {
  using root = smallRoot({});
  await root.run(['init']);
  const workflow = parse(readFileSync(join(root.path, '.github/workflows/drillbench.yml'), 'utf8'));
  expect(workflow.on.schedule[0].cron).toMatch(/^\d+ \d+ \* \* \d$/);
  const step = workflow.jobs.run.steps.find(({ env }) => env?.MAX_COST).run;
  const script = step
    .replaceAll('node_modules/.bin/drillbench', `"${process.execPath}" "${repoRoot}bin/drillbench.js"`)
    .replace('--runs 3', `--runs 1 ${quickSandbox.join(' ')}`);
  const { PATH, HOME, DRILLBENCH_CACHE_DIR } = process.env;
  const env = { PATH, HOME, DRILLBENCH_CACHE_DIR, MAX_COST: '' };
  await execa('bash', ['-e', '-c', script], { cwd: root.path, extendEnv: false, env });
  expect(readFileSync(join(root.path, 'results/latest.json'), 'utf8')).toContain('raise-timeout');
});

test("init never replaces, adds to or writes through what is the user's", async () => {
  const mine = { 'package.json': '{"name":"mine"}', '.gitignore': 'dist\n', 'evals/raise-timeout/PROMPT.md': 'Mine.' };
  using root = smallRoot(mine);
  symlinkSync('elsewhere.json', join(root.path, 'tsconfig.json'));
  const { json, stderr } = await root.json(['init']);
  expect(json.kept.sort()).toEqual(['.gitignore', 'evals/raise-timeout', 'package.json', 'tsconfig.json']);
  expect(stderr).toContain('lists .env');
  expect((await root.json(['init'])).json.created).toEqual([]);
  for (const args of [['--eval', 'raise-timeout'], ['--eval', '../out'], ['--eval', '_hidden'], ['package.json']])
    expect((await root.run(['init', ...args])).exitCode).toBe(2);

  for (const [path, text] of Object.entries(mine)) expect(readFileSync(join(root.path, path), 'utf8')).toBe(text);
  for (const path of ['elsewhere.json', 'evals/raise-timeout/EVAL.ts', 'out'])
    expect(existsSync(join(root.path, path))).toBe(false);
});
