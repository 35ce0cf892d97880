import { describe, expect, it } from 'vitest';
import { startModelServer } from '#testing';
import { greetingEval, smallRoot, statuses } from '../../../test/support/small-root.ts';

const skill = { 'my-skill/SKILL.md': '---\nname: my-skill\ndescription: Greets.\n---\nSay hi.' };
const arms = ({ json }) => [...new Set(json.trials.map(({ experiment }) => experiment))];

describe('the plan', () => {
  it('pairs the arms on seed + run, and takes repeated, comma-separated and glob filters', async () => {
    using root = smallRoot({ ...greetingEval('a-one'), ...greetingEval('a-two'), ...greetingEval('b') });
    const args = ['--eval', 'a-*', '--experiment', 'noop,naive', '--runs=2', '--seed', '7', '--dry-run'];
    const { json } = await root.json(['eval', '--', ...args]);
    expect(json.trials).toHaveLength(8);
    expect(json.trials.slice(0, 4)).toEqual([
      { eval: 'a-one', experiment: 'noop', run: 0, seed: 7 },
      { eval: 'a-one', experiment: 'naive', run: 0, seed: 7 },
      { eval: 'a-one', experiment: 'noop', run: 1, seed: 8 },
      { eval: 'a-one', experiment: 'naive', run: 1, seed: 8 },
    ]);
  });

  it('never spends on a key that only happens to be set', async () => {
    await using model = await startModelServer({ script: [{ text: 'hi' }] });
    using root = smallRoot({ ...greetingEval(), ...skill });
    const unasked = await root.eval([], { env: model.env });
    expect(statuses(unasked)).toEqual(['reference passed', 'naive failed', 'noop failed']);
    expect(unasked.stderr).toMatch(/Not run, since they spend money: 6 trials of claude-code-sonnet-5/);

    const defaulted = await root.eval(['--skill', './my-skill'], { env: model.env });
    expect(defaulted.exitCode).toBe(2);
    expect(defaulted.stderr).toContain('anthropic/claude-sonnet-5, the default model; pass --yes');
    expect(model.requests).toEqual([]);
    expect(arms(await root.eval(['--yes', '--dry-run'], { env: model.env }))).toHaveLength(9);
  });

  it('derives twins, for the suites and for --skill', async () => {
    using root = smallRoot({ ...greetingEval(), ...skill });
    expect(arms(await root.eval(['--experiment-suite', 'benchmark,no-skills', '--dry-run']))).toEqual(
      ['claude-code-sonnet-5', 'codex-gpt-5.4-mini', 'codex-gpt-5.6'].flatMap((name) => [name, `${name}-no-skills`]),
    );
    expect(arms(await root.eval(['--model', 'openai/gpt-5.5', '--skill', 'my-skill', '--dry-run']))).toEqual([
      'gpt-5.5',
      'gpt-5.5-no-skills',
    ]);
  });

  it("gives an eval's own skills to the experiment, and never to its twin", async () => {
    using root = smallRoot({
      ...greetingEval('greet', 'skills: [own]'),
      ...skill,
      'skills/own/SKILL.md': '---\nname: own\ndescription: Its own.\n---\nText.',
    });
    const { json } = await root.eval(['--agent-command', 'ls "$DRILLBENCH_SKILLS_DIR"', '--skill', './my-skill']);
    expect(json.trials.map(({ experiment, answer }) => [experiment, answer])).toEqual([
      ['command', 'own'],
      ['command-no-skills', ''],
    ]);
  });

  it("lists the experiments' names as JSON, for a CI job's matrix", async () => {
    using root = smallRoot();
    const { stdout } = await root.run(['eval', '--', 'list', '--experiment-suite', 'baseline']);
    expect(stdout).toBe('["reference","naive","noop"]');
  });

  it('runs an eval that is named list, as it would any other', async () => {
    using root = smallRoot(greetingEval('list'));
    expect(arms(await root.eval(['list', '--dry-run']))).toEqual(['reference', 'naive', 'noop']);
  });

  it('refuses a skill for a scripted baseline', async () => {
    using root = smallRoot({ ...greetingEval(), ...skill });
    const { exitCode, json } = await root.eval(['--experiment', 'reference', '--skill', 'my-skill', '--dry-run']);
    expect([exitCode, json.errors]).toEqual([2, [expect.stringContaining('cannot read the skill "my-skill"')]]);
  });

  it('reads .env.local over .env, and the real environment over both', async () => {
    using root = smallRoot({
      ...greetingEval(),
      '.env': '\uFEFFA=env\r\n\r\nB=env\r\nC=env\r\n',
      '.env.local': 'B=local\nC=local\n',
      'experiments/shows.ts':
        "import { noopAgent } from 'drillbench'; const { A, B, C } = process.env; export default { agent: noopAgent(), suite: [A, B, C] };",
    });
    const { json } = await root.json(['list', '--experiment', 'shows'], {
      env: { DRILLBENCH_NO_DOTENV: '', C: 'real' },
    });
    expect(json.experiments[0].suites).toEqual(['env', 'local', 'real']);
  });

  it('falls back to the built-in evals and experiments in an empty folder', async () => {
    using root = smallRoot({});
    const { json } = await root.json(['list']);
    expect(json.evals).toContainEqual(expect.objectContaining({ id: 'error-root-cause', provider: 'telemetry' }));
    expect(json.experiments.slice(0, 3).map(({ name }) => name)).toEqual(['reference', 'naive', 'noop']);
  });
});
