import { expect, it } from 'vitest';
import { modelName, parseModel } from '#core';
import { resolveUpstreams } from '#gateway';
import { chooseJudgeModel } from '#grading';

const BOTH = { ANTHROPIC_API_KEY: 'made-up-key-a', OPENAI_API_KEY: 'made-up-key-o' };
const LOGIN = { env: { ...BOTH, CLAUDE_CODE_OAUTH_TOKEN: 'made-up-token' }, auth: 'login', batch: ['claude-x'] };

function choose({ env = BOTH, batch = [], auth, ...choice }) {
  const upstreams = resolveUpstreams({ env, auth, localBaseUrl: 'http://127.0.0.1:1/v1' });
  const batchModels = batch.map((name) => parseModel(name, 'test'));
  const model = chooseJudgeModel({ ...choice, env, upstreams, batchModels });
  return model && modelName(model);
}

it.each([
  ['no judge for baselines, whatever keys are set or configured', { config: 'openai:j' }, undefined],
  ['no judge for a local model', { batch: ['local/x'] }, undefined],
  ['no judge for a subscription', LOGIN, undefined],
  ['the flag before the config', { flag: 'claude-j', config: 'openai:j' }, 'anthropic/claude-j'],
  ['the config before the default', { config: 'openai:j', batch: ['claude-x'] }, 'openai/j'],
  ['the provider that the batch pays', { batch: ['openai/x'] }, 'openai/gpt-5.5'],
  ['one default in whatever order models come', { batch: ['openai/x', 'claude-x'] }, 'anthropic/claude-sonnet-4-6'],
  ["the batch's local model before a key that happens to be set", { batch: ['local/x'], asked: true }, 'local/x'],
  ['any key when asked', { env: { OPENAI_API_KEY: 'made-up-key-o' }, asked: true }, 'openai/gpt-5.5'],
  ['a key beside a subscription when asked', { ...LOGIN, flag: 'claude-j' }, 'anthropic/claude-j'],
  ['AI_API_KEY as a key', { env: { AI_API_KEY: 'made-up-key' }, flag: 'openai/j' }, 'openai/j'],
])('chooses %s', (_, choice, expected) => {
  expect(choose(choice)).toBe(expected);
});

it.each([
  [{ env: {}, flag: 'openai:j' }, '--judge-model: the judge openai/j cannot be reached; set OPENAI_API_KEY'],
  [{ env: {}, asked: true }, 'no judge can be reached'],
  [{ ...LOGIN, env: { CLAUDE_CODE_OAUTH_TOKEN: 'made-up-token' }, flag: 'claude-j' }, 'a subscription cannot judge'],
  [{ flag: 'opnai:j' }, 'did you mean openai?'],
  [{ env: { ...BOTH, AI_REQUEST_HEADERS: 'team: 7' }, flag: 'openai:j' }, 'AI_REQUEST_HEADERS: not a JSON object'],
  [{ env: { ...BOTH, AI_BASE_URL: 'proxy:4000' }, flag: 'openai:j' }, 'AI_BASE_URL: '],
])('refuses %j', (choice, message) => {
  expect(() => choose(choice)).toThrow(message);
});
