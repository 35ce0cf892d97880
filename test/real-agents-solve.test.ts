import { describe, expect, test } from 'vitest';
import { startModelServer } from '#testing';
import solution from '../evals/error-root-cause/SOLUTION.ts';
import telemetryKit from '../packages/telemetry/src/project/solution-kit.ts';
import { drillbenchJson, repoRoot } from './support/drillbench.ts';
import { has } from './support/needs.ts';
import { tempDir } from './support/temp-dir.ts';

/**
 * Plays the eval's solution as a model would have to: it knows only what the CLI has sent it. At each request the
 * solution starts again on the tool results so far, and the first call that has no result yet is the reply.
 */
function investigate({ system, prompt, results }) {
  return new Promise((reply, fail) => {
    const unread = [...results];
    const callTool = async (tool, input) => {
      const result = unread.shift();
      if (result) return result.json ?? result.text;
      reply({ calls: [{ server: tool.includes('finding') ? 'findings' : 'observability', tool, input }] });
      return new Promise(() => {});
    };
    const ctx = { prompt, briefing: system, env: {}, callTool };
    solution({ ...ctx, ...telemetryKit(ctx) }).then((text) => reply({ text }), fail);
  });
}

/** Different at every turn, so that a reply counted twice or not at all shows in the totals. */
const usageAt = (turn) => ({ inputTokens: 1000 + 137 * turn, cachedInputTokens: 101 * turn, outputTokens: 30 + turn });

describe.each(['docker', 'bubblewrap'])('in %s', (sandbox) => {
  test.runIf(has(sandbox)).each(['claude-code-sonnet-5', 'codex-gpt-5.6'])(
    '%s solves error-root-cause through MCP, and its tokens are those that the model sent',
    async (experiment) => {
      using out = tempDir();
      await using model = await startModelServer({
        script: async (request) => ({ ...(await investigate(request)), usage: usageAt(request.turn) }),
      });
      const selection = ['--eval', 'error-root-cause', '--experiment', experiment];
      const { json, stderr } = await drillbenchJson(
        ['eval', '--root', repoRoot, '--out', out.path, ...selection, '--sandbox', sandbox, '--no-judge'],
        { env: model.env },
      );
      const { inputTokens, cachedInputTokens, outputTokens } = model.usage();
      expect(json.trials, stderr).toMatchObject([
        { experiment, sandbox, status: 'passed', score: 1, usage: { inputTokens, cachedInputTokens, outputTokens } },
      ]);
      expect(model.requests.length).toBeGreaterThan(3);
      expect(model.requests[0].system).toContain('investigating-telemetry');
    },
  );
});
