import { text } from 'node:stream/consumers';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { aiSdkAgent, claudeCodeAgent, codexAgent } from '#agents';
import { defineTool } from '#core';
import { chooseSandbox } from '#sandbox';
import { startModelServer } from '#testing';
import { has } from '../../../test/support/needs.ts';
import { batchOf, kept, trialOf } from '../../gateway/test/support.ts';

const double = defineTool({
  name: 'double-it',
  description: 'Doubles.',
  input: z.object({ n: z.number() }),
  run: ({ n }) => ({ n: 2 * n }),
});
const project = { toolServers: { 'my-calc': { offered: 'always', tools: [double] } } };
const content = '---\nname: counting\ndescription: How to count.\n---\nCount on your fingers.\n';
const skill = { name: 'counting', description: 'How to count.', hash: '', files: [{ path: 'SKILL.md', content }] };

async function run(agent, script) {
  const server = kept(await startModelServer({ script }));
  const gateways = await batchOf({ env: server.env, localBaseUrl: server.url });
  const { gateway } = await trialOf(gateways, { model: agent.model, project });
  const backend = await chooseSandbox('bubblewrap');
  const sandbox = kept(await backend.start({ tools: agent.tools, env: {}, door: gateway }));
  const access = await gateway.connect([{ type: 'project', name: 'my-calc' }], sandbox);
  const settings = { systemPrompt: 'Be brief.', maxTurns: 10, allowWeb: false, skills: [skill], plugins: [] };
  const launch = await agent.launch({ ...settings, prompt: 'Count.', gateway: access, sandbox });
  await sandbox.writeFiles(launch.files);
  const child = sandbox.spawn(launch.argv, { env: launch.env });
  child.stdin.end(launch.stdin);
  const [stdout, stderr, exitCode] = await Promise.all([text(child.stdout), text(child.stderr), child.exited]);
  const report = agent.parse({ lines: stdout.split('\n').map((line) => ({ text: line, at: 0 })), stderr, exitCode });
  return { server, report, log: await gateway.finish() };
}

const AGENTS = [
  ['Claude Code', claudeCodeAgent({ model: 'anthropic/claude-sonnet-4-6' })],
  ['Codex in code mode', codexAgent({ model: 'openai/gpt-6.3-astra' })],
  ['Codex with deferred tools', codexAgent({ model: 'openai/gpt-5.5' })],
  ['Codex on a model it does not know', codexAgent({ model: 'openai/scripted' })],
  ['the tools-only agent on Anthropic', aiSdkAgent({ model: 'anthropic/claude-sonnet-4-6' })],
  ['the tools-only agent on OpenAI', aiSdkAgent({ model: 'openai/gpt-5.5' })],
  ['the tools-only agent on a local server', aiSdkAgent({ model: 'local/qwen' })],
];

describe.runIf(has('bubblewrap')).each(AGENTS)('%s, in a sandbox behind the gateway', (_name, agent) => {
  const call = (input) => ({ server: 'my-calc', tool: 'double-it', input });

  it('follows the one script that every agent follows', async () => {
    const shell = agent.name === 'ai-sdk' ? [] : [{ shell: 'echo $((6 * 7))' }];
    const { server, report, log } = await run(agent, ({ turn, results }) => {
      if (turn < 2) return { text: 'Working.', calls: [call(results.at(-1)?.json ?? { n: 3 })] };
      return turn === 2 ? { calls: [...shell, { skill: 'counting' }] } : { text: `It is ${results[1].json.n}.` };
    });
    expect(report).toMatchObject({ answer: 'It is 12.', stop: 'completed' });
    expect(log).toMatchObject({ stop: undefined, toolCalls: [{ input: { n: 3 } }, { input: { n: 6 } }] });
    expect(log.usage).toMatchObject({ inputTokens: 400, outputTokens: 80 });
    const last = server.requests.at(-1);
    expect(last).toMatchObject({
      system: expect.stringContaining('Be brief.'),
      prompt: expect.stringContaining('Count.'),
    });
    expect(last.results.filter(({ json }) => json === 42)).toHaveLength(shell.length);
    expect(JSON.stringify(last.body)).toContain('Count on your fingers.');
  });

  it.each([{ cut: 'midway' }, { event: 'server_error', midway: true }])(
    'after %o has the whole answer, or an outage',
    async (fault) => {
      const { report, log } = await run(agent, [{ text: 'The whole answer.', faults: [fault] }]);
      expect(['The whole answer.', 'outage']).toContain(log.stop?.reason ?? report.answer);
    },
  );
});
