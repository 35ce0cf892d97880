import { describe, expect, it } from 'vitest';
import { greetingEval, prompt, quickSandbox, smallRoot, statuses } from '../../../test/support/small-root.ts';

const scoredBy = (id, body) => ({
  [`evals/${id}/PROMPT.md`]: prompt(),
  [`evals/${id}/EVAL.ts`]: `export default async (ctx) => { ${body} };`,
});

describe('a batch of baselines', () => {
  it('records each trial, and ends with one failure in full', async () => {
    using root = smallRoot();
    const { exitCode, json, stderr } = await root.eval([]);
    expect(exitCode).toBe(0);
    expect(json.trials[1]).toMatchObject({
      eval: 'greet',
      experiment: 'naive',
      run: 0,
      seed: 42,
      status: 'failed',
      score: 0,
      checks: [{ name: 'the file says hi', passed: false, expected: 'hi', found: 'ho' }],
      answer: 'wrote ho',
      sandbox: quickSandbox[1],
      usage: { inputTokens: null, outputTokens: null, cachedInputTokens: null, costUsd: null },
    });
    expect(Object.values(json.trials[1].timings).map((ms) => typeof ms)).toEqual(Array(4).fill('number'));
    expect(stderr).toMatch(
      /The prompt\n {2}Write hi to out.txt..*expected: hi\n +found: +ho.*drillbench export-results/s,
    );
    expect(root.stored('greet/reference/0.json')).toMatchObject({
      schemaVersion: 1,
      score: 1,
      stopReason: 'completed',
      volumeFactor: 0.05,
    });

    expect((await root.run(['runs', 'greet/naive', '--final-answer'])).stdout).toBe('wrote ho');
    expect((await root.run(['runs', `.eval-runs/${json.batch}/greet/naive/0.json`])).stdout).toContain(
      'scripted baseline',
    );
    expect((await root.json(['runs-list'])).json.batches).toMatchObject([{ id: json.batch, passed: 1, failed: 2 }]);
  });
});

describe('a trial', () => {
  it('is an error, never a failure, when its scorer gives no real result', async () => {
    using root = smallRoot({
      ...scoredBy('throws', 'throw new Error("boom");'),
      ...scoredBy('empty', 'return { passed: true, checks: [] };'),
      ...scoredBy('nothing', ''),
      ...scoredBy('malformed', 'return [{ name: "x", passed: "yes" }];'),
      ...scoredBy('hangs', 'await new Promise(() => {});'),
      ...scoredBy('bare', 'console.log("noise"); return { passed: true };'),
      ...scoredBy('overruled', 'return { passed: false, checks: [{ name: "x", passed: true }] };'),
    });
    const { exitCode, json } = await root.eval(['--experiment', 'noop', '--scorer-timeout-sec', '2']);
    const outcomes = Object.fromEntries(json.trials.map((trial) => [trial.eval, [trial.status, trial.score]]));
    expect(outcomes).toEqual({
      ...Object.fromEntries(['throws', 'empty', 'nothing', 'malformed', 'hangs'].map((id) => [id, ['error', null]])),
      bare: ['passed', 1],
      overruled: ['failed', 0.5],
    });
    expect(root.stored('throws/noop/0.json').reason).toBe('the scorer evals/throws/EVAL.ts failed: boom');
    expect(exitCode).toBe(1);
  });

  it("fills local/ from the sandbox's variables only", async () => {
    using root = smallRoot({
      ...greetingEval('greet', 'provider: shop'),
      'evals/greet/local/notes/a.txt': ['SHOP_KEY', 'HOST_ONLY', 'UNSET'].map((name) => `\${${name}}`).join(' '),
      'providers/shop.ts':
        "export default { name: 'shop', lease: async () => ({ context: {}, variables: { SHOP_KEY: 'dummy' } }) };",
    });
    const { json } = await root.eval(['--agent-command', 'cat notes/a.txt; echo " $HOST_ONLY."; cat'], {
      env: { HOST_ONLY: 'secret' },
    });
    expect(json.trials[0].answer).toBe(`dummy \${HOST_ONLY} \${UNSET} .\nWrite hi to out.txt.`);
  });

  it.each([
    ['runs out of time', 'sleep 600', 'timeout'],
    ['prints without end', 'yes', 'output_limit'],
    ['exits with an error', "printf '\\377\\033]0;title\\007\\033[2J'; exit 3", 'crashed'],
  ])('is scored on the state it left when the agent %s', async (_, ending, stopReason) => {
    using root = smallRoot();
    const timeout = stopReason === 'timeout' ? ['--timeout-sec', '3'] : [];
    const result = await root.eval(['--agent-command', `echo hi > out.txt; ${ending}`, ...timeout], { maxBuffer: 1e8 });
    expect(result.json.trials).toMatchObject([{ status: 'passed', stopReason }]);
    expect((await root.run(['runs', 'greet/command/0'])).stdout).not.toContain('\x1b');
  });

  it('lets a command open /dev/stdin and /dev/stderr', async () => {
    using root = smallRoot();
    const { json } = await root.eval(['--agent-command', 'echo aside > /dev/stderr && cat /dev/stdin']);
    expect(json.trials).toMatchObject([{ answer: 'Write hi to out.txt.', stopReason: 'completed' }]);
  });

  it('is retried once when its project cannot be leased, and keeps the first attempt', async () => {
    using root = smallRoot({
      ...greetingEval('greet', 'provider: flaky'),
      'providers/flaky.ts': `let leases = 0;
        export default { name: 'flaky', async lease() { if (leases++ === 0) throw new Error('pool empty'); return { context: {} }; } };`,
    });
    expect(statuses(await root.eval(['--experiment', 'reference']))).toEqual(['reference passed']);
    expect(root.stored('greet/reference/0.json').retries).toEqual([{ reason: 'pool empty', costUsd: null }]);
  });

  it('is skipped, with the reason, by skipEval or for want of a judge', async () => {
    using root = smallRoot({
      ...greetingEval(),
      'evals/essay/PROMPT.md': prompt('criteria: [It is polite]'),
      'experiments/picky.ts':
        "import { defineExperiment, noopAgent } from 'drillbench'; export default defineExperiment({ agent: noopAgent(), skipEval: ({ id }) => id === 'greet' });",
    });
    const { exitCode, json } = await root.eval(['--experiment', 'picky']);
    expect(json.trials).toMatchObject([
      { eval: 'essay', status: 'skipped', reason: expect.stringContaining('--judge-model') },
      { eval: 'greet', status: 'skipped', reason: expect.stringContaining('skipEval') },
    ]);
    expect(exitCode).toBe(0);
  });
});

describe('validate', () => {
  it('passes a sound eval, and says what is wrong with each unsound one', async () => {
    const sound = greetingEval('x');
    using root = smallRoot({
      ...Object.assign({}, ...['sound', 'lenient', 'unsolved', 'crashing', 'generous'].map((id) => greetingEval(id))),
      'evals/lenient/wrong/2-right.ts': sound['evals/x/SOLUTION.ts'],
      'evals/unsolved/SOLUTION.ts': sound['evals/x/wrong/1-another-word.ts'],
      'evals/crashing/wrong/2-throws.ts': 'export default async () => { throw new Error("typo"); };',
      'evals/generous/EVAL.ts': `export default async (ctx) =>
        [{ name: 'nothing broke', passed: true }, { name: 'hi', passed: ctx.agentReport === 'wrote hi' }];`,
      ...scoredBy('unproved', 'return { passed: false };'),
    });
    const { exitCode, json } = await root.json(['validate', ...quickSandbox]);
    const found = Object.fromEntries(json.evals.map(({ id, ok, problems }) => [id, ok || problems.join()]));
    expect(found).toEqual({
      sound: true,
      lenient: expect.stringContaining('wrong/2-right passes, but must fail'),
      unsolved: expect.stringContaining('solution fails, but must pass: "the file says hi" (expected hi; found ho)'),
      crashing: expect.stringContaining('wrong/2-throws did not finish (crashed)'),
      generous: expect.stringContaining('noop scores 0.5 for doing nothing; mark "nothing broke"'),
      unproved: expect.stringContaining('SOLUTION.ts: no such file'),
    });
    expect(exitCode).toBe(1);
  });

  it("proves an eval on an experiment's runtime without its agent, and with --no-solution runs no script", async () => {
    using root = smallRoot({
      ...greetingEval(),
      'experiments/seeded.ts': `import { commandAgent, defineProvider } from 'drillbench';
        const provider = defineProvider({
          name: 'none',
          version: '1',
          lease: async () => ({ context: {}, files: [{ path: 'out.txt', content: 'hi' }] }),
        });
        export default { agent: commandAgent('echo ho > out.txt'), runtime: { id: 'seeded', provider } };`,
    });
    const problems = async (...args) =>
      (await root.json(['score-only', ...quickSandbox, ...args])).json.evals[0].problems;
    expect(await problems('--experiment', 'seeded', '--repeat', '2')).toEqual(
      Array(2).fill(expect.stringContaining('noop passes')),
    );
    root.write({ 'evals/greet/SOLUTION.ts': 'export default async () => { throw new Error("typo"); };' });
    expect(await problems('--no-solution')).toEqual([]);
  });
});
