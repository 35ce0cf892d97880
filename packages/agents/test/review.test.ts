import { createAnthropic } from '@ai-sdk/anthropic';
import { createOpenAI } from '@ai-sdk/openai';
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { expect, test } from 'vitest';
import {
  agentForModel,
  aiSdkAgent,
  claudeCodeAgent,
  codexAgent,
  commandAgent,
  noopAgent,
  npmTool,
  opencodeAgent,
  scriptedAgent,
} from '#agents';

const claude = (options) => claudeCodeAgent({ model: 'claude-sonnet-5', ...options });
const codex = (options) => codexAgent({ model: 'gpt-5.6', ...options });
const bundle = { name: 'triage', description: '', hash: '', files: [] };
const workdirWith = (path, content = '') => ({ hash: '', mcpServers: [], files: [{ path, content }] });
const review = (agent, settings) =>
  agent.review({ systemPrompt: '', maxTurns: 64, allowWeb: false, skills: [], plugins: [], ...settings });

test.each([
  [claude({ model: 'sonnet' }), {}, 'is an alias'],
  [claude({ model: 'openai/gpt-5.6' }), {}, 'Claude Code cannot run openai/gpt-5.6'],
  [claude({ reasoningEffort: 'minimal' }), {}, 'effort is "minimal"'],
  [claude({ model: 'claude-sonnet-4-6', reasoningEffort: 'xhigh' }), {}, 'use low, medium, high or max'],
  [claude(), { builtinTools: ['Raed'] }, 'did you mean Read'],
  [claude(), { builtinTools: ['WebSearch'] }, '--allow-web'],
  [claude(), { skills: [bundle, bundle] }, 'two skills are named "triage"'],
  [claude(), { skills: [bundle], workdir: workdirWith('.claude/skills/triage/SKILL.md') }, 'has its own skill'],
  [codex({ model: 'anthropic/claude-sonnet-5' }), {}, 'Codex cannot run'],
  [codex({ model: 'gpt-4.1', reasoningEffort: 'low' }), {}, 'gpt-4.1 does not reason; leave the effort out'],
  [aiSdkAgent({ model: 'vercel/openai/gpt-4o', reasoningEffort: 'low' }), {}, 'does not reason'],
  [opencodeAgent({ model: 'openai/gpt-5.5' }), { plugins: [bundle] }, 'OpenCode cannot load'],
  [opencodeAgent({ model: 'openai/gpt-5.5' }), { builtinTools: ['CronCreate'] }, 'OpenCode has nothing like'],
  [scriptedAgent({ name: 'script', pick: () => null }), { skills: [bundle] }, 'cannot read the skill "triage"'],
  [noopAgent(), { plugins: [bundle] }, 'cannot load'],
  [noopAgent(), { builtinTools: [] }, 'cannot keep to a built-in tool list'],
  [codex(), { plugins: [bundle] }, 'cannot load the Claude Code plugin'],
  [codex(), { builtinTools: ['CronCreate'] }, 'nothing like'],
  [codex(), { builtinTools: ['constructor'] }, 'is not known'],
  [codex(), { builtinTools: [], skills: [bundle] }, 'reads skills in its shell'],
  [codex(), { workdir: workdirWith('.codex/config.toml', 'a = ') }, 'config.toml cannot be read'],
  [aiSdkAgent({ model: 'local/small' }), { builtinTools: ['Bash'] }, 'no built-in tool Bash'],
  [aiSdkAgent({ model: 'local/small' }), { workdir: workdirWith('a') }, "cannot read a workdir's files"],
  [commandAgent('cat'), { builtinTools: [] }, 'cannot be limited'],
  [commandAgent('cat'), { plugins: [bundle] }, 'cannot load'],
])('what an agent cannot honour is a problem (%#)', (agent, settings, problem) => {
  expect(review(agent, settings).problems).toEqual([expect.stringContaining(problem)]);
});

test('the plan is told the tool mapping, a thinking budget and the warnings', () => {
  expect(review(codex(), { builtinTools: ['Grep', 'Edit'] })).toEqual({
    problems: [],
    notes: [
      'Built-in tools in Codex: Grep → shell, Edit → apply_patch. Its shell can also write files and run commands.',
    ],
  });
  const haiku = claude({ model: 'claude-haiku-4-5', reasoningEffort: 'low' });
  expect(review(haiku, { skills: [{ ...bundle, warnings: ['an extra key'] }] })).toEqual({
    problems: [],
    notes: [expect.stringContaining('4000 thinking tokens'), 'an extra key'],
  });
});

test('a misspelt option and a version range are refused', () => {
  expect(() => claude({ effort: 'high' })).toThrow('claudeCodeAgent: unknown key "effort"');
  expect(() => codex({ cliVersion: 'latest' })).toThrow('give an exact version');
  expect(() => npmTool({ package: 'cli', version: '^1', commands: {} })).toThrow('give an exact version');
});

test('another model keeps the effort and the CLI version', () => {
  const other = claude({ reasoningEffort: 'low', cliVersion: '2.1.1' }).withModel({
    provider: 'anthropic',
    id: 'claude-x',
  });
  expect(other).toMatchObject({ model: { id: 'claude-x' }, effort: 'low', version: '2.1.1' });
  expect(other.tools[0].packages({ os: 'linux', arch: 'arm64' })).toEqual([
    '@anthropic-ai/claude-code-linux-arm64@2.1.1',
  ]);
});

test.each([
  ['anthropic', 'claude-code'],
  ['openai', 'codex'],
  ['local', 'ai-sdk'],
  ['vercel', 'opencode'],
])('a model of %s runs in %s', (provider, name) => {
  const model = { provider, id: 'maker/model:8b' };
  expect(agentForModel(model, { effort: 'low' })).toMatchObject({ name, model, effort: 'low' });
});

test("OpenCode reaches another maker through Vercel's gateway, but not a misspelt one", () => {
  expect(opencodeAgent({ model: 'moonshotai/kimi-k3' }).model).toEqual({
    provider: 'vercel',
    id: 'moonshotai/kimi-k3',
  });
  expect(() => opencodeAgent({ model: 'antropic/claude-sonnet-5' })).toThrow('did you mean anthropic?');
});

test('the AI SDK agent takes an AI SDK model', () => {
  const local = createOpenAICompatible({ name: 'ollama', baseURL: 'http://127.0.0.1:1/v1' });
  const models = [createAnthropic()('claude-sonnet-5'), createOpenAI()('gpt-5.6'), local('small')];
  expect(models.map((model) => aiSdkAgent({ model }).model)).toEqual([
    { provider: 'anthropic', id: 'claude-sonnet-5' },
    { provider: 'openai', id: 'gpt-5.6' },
    { provider: 'local', id: 'small' },
  ]);
});
