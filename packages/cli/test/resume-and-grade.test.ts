import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { startModelServer } from '#testing';
import { greetingEval, prompt, quickSandbox, smallRoot, statuses } from '../../../test/support/small-root.ts';

const saysHi = (word) =>
  `export default async (ctx) => [{ name: 'it says ${word}', passed: ctx.agentReport.includes('${word}') }];`;

describe('--resume', () => {
  it('runs only what Ctrl-C left, with no other flag', async () => {
    using root = smallRoot({
      ...greetingEval(),
      'evals/greet/EVAL.ts': `import { existsSync } from 'node:fs';
        export default async (ctx) => {
          if (ctx.seed === 9 && !existsSync('go')) await new Promise(() => {});
          return { passed: ctx.seed !== 7 };
        };`,
    });
    const running = root.run([
      'eval',
      '--experiment',
      'noop',
      '--runs',
      '4',
      '--seed',
      '7',
      '--concurrency',
      '1',
      ...quickSandbox,
    ]);
    await vi.waitFor(() => expect(root.stored('greet/noop/1.json').timings.teardownMs).not.toBeNull(), {
      timeout: 120_000,
    });
    running.kill('SIGINT');
    expect((await running).exitCode).toBe(130);
    const before = root.stored('greet/noop/0.json');
    expect(root.stored('batch.json').finishedAt).toBeNull();

    root.write({ go: '' });
    const resumed = await root.json(['eval', '--resume']);
    expect(resumed.stderr).toContain('Running 2 trials');
    expect(resumed.json.trials.map(({ seed, status }) => `${seed} ${status}`)).toEqual([
      '7 failed',
      '8 passed',
      '9 passed',
      '10 passed',
    ]);
    expect(root.stored('greet/noop/0.json')).toEqual(before);
    expect(root.batches()).toHaveLength(1);
  });

  it('and grade name every damaged record and leave it, and their remedy works behind a later batch', async () => {
    using root = smallRoot();
    const { json } = await root.eval(['--experiment', 'noop', '--runs', '2']);
    const damage = Object.entries({ 'greet/noop/0.json': '{"cut', 'greet/noop/1.json': '{}' });
    for (const [name, text] of damage) writeFileSync(join(json.dir, name), text);
    const remedy = `; restore it, or delete it and run \`drillbench eval --resume .eval-runs/${json.batch}\``;
    for (const command of [['eval', '--resume'], ['grade']]) {
      const refused = await root.json(command);
      expect(refused.exitCode).toBe(2);
      expect(refused.json.errors).toEqual(damage.map(([name]) => expect.stringContaining(`${name}: cannot be read`)));
      for (const error of refused.json.errors) expect(error).toContain(remedy);
    }
    for (const [name, text] of damage) expect(readFileSync(join(json.dir, name), 'utf8')).toBe(text);

    for (const [name] of damage) rmSync(join(json.dir, name));
    await root.eval(['--experiment', 'noop']);
    const resumed = await root.json(['eval', '--resume']);
    expect([resumed.json.batch, ...statuses(resumed)]).toEqual([json.batch, 'noop failed', 'noop failed']);
  });

  it('refuses a changed eval, and --skip-existing then starts afresh', async () => {
    using root = smallRoot();
    const { json } = await root.eval(['--experiment', 'noop']);
    rmSync(join(json.dir, 'greet/noop/0.json'));
    expect((await root.eval(['--experiment', 'noop', '--skip-existing'])).json.batch).toBe(json.batch);
    expect(existsSync(join(json.dir, 'greet/noop/0.json'))).toBe(true);

    root.write({ 'evals/greet/PROMPT.md': prompt('', 'Write ho instead.') });
    const refused = await root.run(['eval', '--resume']);
    expect([refused.exitCode, refused.stderr]).toEqual([2, expect.stringContaining('the eval greet has changed')]);
    expect((await root.eval(['--experiment', 'noop', '--skip-existing'])).json.batch).not.toBe(json.batch);
  });
});

describe('grade', () => {
  it('runs a changed scorer on what was stored, keeps the earlier grade, and says where it needs the sandbox', async () => {
    const live = greetingEval('live');
    using root = smallRoot({ ...greetingEval(), ...live, 'evals/greet/EVAL.ts': saysHi('hi') });
    await root.eval(['--experiment', 'reference,naive']);
    root.write({
      'evals/greet/EVAL.ts': saysHi('ho'),
      'evals/live/EVAL.ts': `${live['evals/live/EVAL.ts']}\n// changed`,
    });

    const graded = await root.json(['grade']);
    expect(statuses(graded)).toEqual(['reference failed', 'naive passed', 'reference passed', 'naive failed']);
    expect(root.stored('greet/reference/0.json').earlierGrades).toMatchObject([{ status: 'passed', score: 1 }]);
    expect(graded.stderr).toContain('2 trials kept the earlier checks: live: its scorer needs the live sandbox');
    await root.json(['grade']);
    expect(root.stored('greet/reference/0.json').earlierGrades).toHaveLength(1);
  });

  it('judges only when asked, once per answer, and can be undone', async () => {
    await using model = await startModelServer({ script: [], judge: () => ({ json: { reason: 'Fair.', score: 4 } }) });
    using root = smallRoot({
      ...greetingEval('greet', 'criteria: [{ text: It is polite, weight: 2 }]'),
      'evals/greet/EVAL.ts': saysHi('hi'),
    });
    const options = { env: model.env };
    const score = async (args) => (await root.json(['grade', ...args], options)).json.trials[0].score;

    expect((await root.eval(['--experiment', 'reference'], options)).json.trials[0].score).toBe(1);
    expect(model.requests).toHaveLength(0);
    expect(await score(['--judge-model', 'anthropic:claude-sonnet-4-6'])).toBeCloseTo(0.4 + 0.6 * 0.8);
    await score([]);
    expect(model.requests).toHaveLength(1);
    await score(['--rerun-judge']);
    expect(model.requests).toHaveLength(2);
    expect(await score(['--no-judge'])).toBe(1);
  });

  it("keeps a judge's effort with its model alone, and says how far another judge agrees", async () => {
    const judge = ({ body }) => ({ json: { reason: 'Read.', score: body.reasoning?.effort === 'low' ? 1 : 0 } });
    await using model = await startModelServer({ script: [], judge });
    using root = smallRoot({ 'evals/essay/PROMPT.md': prompt('criteria: [It is polite]') });
    const options = { env: model.env };
    const asked = () => model.requests.map(({ model, body }) => `${model} ${body.reasoning?.effort}`);
    const args = ['--agent-command', 'echo Please.', '--judge-effort', 'low', '--judge-model'];

    expect((await root.eval([...args, 'gpt-4.1'], options)).json.errors).toEqual([
      expect.stringContaining('--judge-effort: effort is "low", but gpt-4.1 does not reason'),
    ]);
    await root.eval([...args, 'gpt-5.5'], options);
    expect(statuses(await root.json(['grade'], options))).toEqual(['command passed']);
    expect(asked()).toEqual(['gpt-5.5 low']);

    const replayed = await root.json(['replay-judge', 'gpt-5.4-mini', 'high'], options);
    expect(statuses(replayed)).toEqual(['command failed']);
    expect(replayed.stderr).toMatch(/agrees with 0 of 1 earlier verdict.\n.*essay\/command\/0: .* went from 1 to 0/);

    root.write({ 'eval.config.json': JSON.stringify({ grading: { judgeModel: 'openai:gpt-4o' } }) });
    await root.json(['grade'], options);
    expect(asked()).toEqual(['gpt-5.5 low', 'gpt-5.4-mini high', 'gpt-4o undefined']);
  });

  it("finds a judge's wrong key before the agents spend anything", async () => {
    await using model = await startModelServer({ script: [{ text: 'hi' }], apiKey: 'the-right-key-1' });
    using root = smallRoot(greetingEval('greet', 'criteria: [It is polite]'));
    const env = { ...model.env, OPENAI_API_KEY: 'the-wrong-key-1' };
    await using local = await startModelServer({ script: [{ text: 'hi' }] });
    const args = ['--model', 'local/any', '--base-url', local.env.OPENAI_BASE_URL, '--judge-model', 'openai/gpt-5.5'];
    const { exitCode, stderr } = await root.eval(args, { env });
    expect([exitCode, stderr, local.requests]).toEqual([2, expect.stringContaining('openai'), []]);
  });

  it('judges later what --no-grade left', async () => {
    await using model = await startModelServer({ script: [], judge: () => ({ json: { reason: 'Yes.', score: 1 } }) });
    using root = smallRoot({ 'evals/essay/PROMPT.md': prompt('criteria: [It is polite]') });
    const ran = await root.eval(['--agent-command', 'echo Please.', '--judge-model', 'openai/gpt-5.5', '--no-grade'], {
      env: model.env,
    });
    expect([statuses(ran), model.requests.length]).toEqual([['command skipped'], 0]);
    expect(statuses(await root.json(['grade'], { env: model.env }))).toEqual(['command passed']);
  });
});
