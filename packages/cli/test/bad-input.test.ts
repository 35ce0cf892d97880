import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { greetingEval, prompt, smallRoot } from '../../../test/support/small-root.ts';

describe('bad input', () => {
  it('names every bad file, its field and the remedy, before anything runs', async () => {
    using root = smallRoot({
      ...Object.assign(
        {},
        ...['good', 'bare', 'broken', 'value', 'key', 'provider', 'export', 'code'].map((id) => greetingEval(id)),
      ),
      'evals/bare/PROMPT.md': 'Only a prompt.',
      'evals/broken/PROMPT.md': '---\nsuite: [benchmark\n---\nA prompt.',
      'evals/value/PROMPT.md': prompt().replace('benchmark', 'bench'),
      'evals/key/PROMPT.md': prompt('topc: retries'),
      'evals/provider/PROMPT.md': prompt('provider: telemetery'),
      'evals/export/EVAL.ts': 'export const scorer = () => [];',
      'evals/code/PROMPT.md': '---js\n{ suite: require("fs").writeFileSync("ran", "") }\n---\nA prompt.',
      'experiments/throws.ts': 'throw new Error("no such model");',
      'experiments/misspelt.ts':
        "import { noopAgent } from 'drillbench'; export default { agent: noopAgent(), skils: [] };",
    });
    const { exitCode, stderr, json } = await root.eval([]);
    expect(exitCode).toBe(2);
    for (const message of [
      'evals/bare/PROMPT.md: has no frontmatter; start it',
      'evals/broken/PROMPT.md: the frontmatter is not valid YAML',
      'evals/value/PROMPT.md: suite is "bench"; use benchmark, regression or other',
      'evals/key/PROMPT.md: unknown key "topc"; did you mean topic?',
      'evals/provider/PROMPT.md: provider is "telemetery"; did you mean telemetry?',
      'evals/export/EVAL.ts: has no default export',
      'evals/code/PROMPT.md: has no frontmatter',
      'experiments/throws.ts: failed on import: no such model',
      'experiments/misspelt.ts: unknown key "skils"; did you mean skills?',
    ]) {
      expect(stderr).toContain(message);
    }
    expect(json.errors).toHaveLength(9);
    expect(stderr).not.toMatch(/^\s+at /m);
    expect(['.eval-runs', 'ran'].filter((name) => existsSync(join(root.path, name)))).toEqual([]);
  });

  it.each([
    [['--eval', 'gret'], '--eval "gret" matches nothing; did you mean greet'],
    [['--provider', 'telemetry'], 'use none. For the built-in evals, add --root '],
    [['--eval', 'ee'], 'matches greet, sheet; name one'],
    [['--suite', 'benchmrk'], 'did you mean benchmark?'],
    [['--experiment', 'refrence'], 'did you mean reference?'],
    [['--runs', '0'], '--runs is 0; give a whole number from 1'],
    [['--sandbox', 'podman'], 'use docker, bubblewrap or none'],
    [['--anchor-time', '01/02/2026'], 'ISO 8601'],
    [['--model', 'antropic/x'], 'did you mean anthropic?'],
    [['--experiment', 'claude-code-sonnet-5'], 'needs ANTHROPIC_API_KEY'],
    [['--experiment', 'noop', '--agent-command', 'true'], 'each choose the agents'],
    [['--rusn', '2'], 'Did you mean --runs?'],
  ])('refuses %j', async (args, message) => {
    using root = smallRoot({ ...greetingEval(), ...greetingEval('sheet') });
    const { exitCode, stderr } = await root.run(['eval', ...args]);
    expect(stderr).toContain(message);
    expect(exitCode).toBe(2);
  });

  it('reads a prompt as people save it', async () => {
    const messy =
      '\uFEFF\r\n---\r\nSuite: Benchmark\r\n\r\nstage: BUILD\r\ntopics: Rate limits, café\r\ngatedBy:\r\n---\r\n\r\nWrite hi to out.txt.\r\n';
    using clean = smallRoot(greetingEval('an évaluation', 'topic: [rate-limits, café]'));
    using saved = smallRoot({ ...greetingEval('an évaluation'), 'evals/an évaluation/PROMPT.md': messy });
    for (const root of [clean, saved]) await root.eval(['--experiment', 'reference']);
    expect(saved.stored('batch.json').evals).toEqual(clean.stored('batch.json').evals);
    expect(saved.stored('_summary.json').experiments[0].passed).toBe(1);
  });
});
