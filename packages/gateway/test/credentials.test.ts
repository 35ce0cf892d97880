import { readFileSync } from 'node:fs';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { redact } from '#core';
import { resolveUpstreams } from '#gateway';
import { startModelServer } from '#testing';
import { tempDir } from '../../../test/support/temp-dir.ts';
import { batchOf, post, trialOf } from './support.ts';

const model = { provider: 'anthropic', id: 'claude-sonnet-4-6' };
const helperHeaders = (credentialsHelper) =>
  resolveUpstreams({ env: {}, providers: { openai: { credentialsHelper } } }).openai.headers();

function skipMinutes(minutes) {
  const later = Date.now() + minutes * 60_000;
  const clock = vi.spyOn(Date, 'now').mockReturnValue(later);
  onTestFinished(() => clock.mockRestore());
}

async function callThrough(gateways, headers) {
  const { access } = await trialOf(gateways, { model });
  const body = { model: model.id, messages: [] };
  return post(`${access.baseUrls.anthropic}/v1/messages`, body, { 'x-api-key': access.apiKey, ...headers });
}

describe('credentials', () => {
  const env = { OPENAI_API_KEY: 'canary-default', NAMED: 'canary-named', OPENAI_BASE_URL: 'http://env.test/v1/' };
  const openai = (settings) => resolveUpstreams({ env, providers: { openai: settings } }).openai;

  it("come from the helper, else the named variable, else the provider's own, and are all masked", async () => {
    const all = {
      credentialsHelper: 'echo canary-helper',
      apiKeyEnv: 'NAMED',
      headers: { 'X-Team-Token': 'canary-header' },
    };
    expect(await openai(all).headers()).toEqual({
      authorization: 'Bearer canary-helper',
      'x-team-token': 'canary-header',
    });
    expect(await openai({ apiKeyEnv: 'NAMED' }).headers()).toEqual({ authorization: 'Bearer canary-named' });
    expect(await openai({}).headers()).toEqual({ authorization: 'Bearer canary-default' });
    expect(redact('canary-helper canary-header canary-named canary-default')).not.toContain('canary');
  });

  it.each([
    [{ AI_API_KEY: 'made-up-shared' }, 'made-up-shared'],
    [{ AI_API_KEY: 'made-up-shared', ANTHROPIC_API_KEY: 'made-up-own' }, 'made-up-own'],
    [{ AI_API_KEY: 'sk-ant-made-up', AI_BASE_URL: 'http://127.0.0.1:9' }, 'sk-ant-made-up'],
    [{ AI_API_KEY: 'made-up-shared', AI_BASE_URL: 'http://127.0.0.1:9' }, undefined],
    [{ AI_API_KEY: 'sk-proj-made-up' }, undefined],
  ])("fall back on AI_API_KEY only where it can be Anthropic's: %j", async (given, key) => {
    const upstreams = resolveUpstreams({ env: { ...given, ANTHROPIC_BASE_URL: 'http://127.0.0.1:9' } });
    expect((await upstreams.anthropic.headers?.())?.['x-api-key']).toBe(key);
    expect(upstreams.openai).toEqual({ missing: 'OPENAI_API_KEY' });
  });

  it('do not fall back from a named variable that is not set', () => {
    expect(openai({ apiKeyEnv: 'UNSET' })).toEqual({ missing: 'UNSET' });
  });

  it('go to the configured URL, else the variable, else the maker', () => {
    expect(openai({ baseUrl: 'https://own.test/ai/v1' }).baseUrl).toBe('https://own.test/ai/v1');
    expect(openai({}).baseUrl).toBe('http://env.test/v1');
    expect(resolveUpstreams({ env: { ANTHROPIC_API_KEY: 'k' } }).anthropic.baseUrl).toBe('https://api.anthropic.com');
    expect(() => openai({ baseUrl: 'own.test' })).toThrow('providers.openai.base_url is not a URL');
  });

  it('name a way of signing in that is not supported', () => {
    expect(() => resolveUpstreams({ env, auth: 'bedrock' })).toThrow('"bedrock" is not supported');
    expect(resolveUpstreams({ env: { CLAUDE_CODE_USE_VERTEX: '1' } }).anthropic.missing).toContain(
      'CLAUDE_CODE_USE_VERTEX',
    );
  });

  it('stop no other provider when a base URL that has no key is wrong', () => {
    expect(resolveUpstreams({ env: { ...env, ANTHROPIC_BASE_URL: 'nonsense' } }).anthropic).toHaveProperty('missing');
  });
});

describe('a credentials helper', () => {
  it('gives its first line shaped like a JWT, else its last', async () => {
    expect(await helperHeaders(`printf 'v1.2.3\\neyJh.eyJi.c-d\\nDone\\n'`)).toEqual({
      authorization: 'Bearer eyJh.eyJi.c-d',
    });
    expect(await helperHeaders(`printf 'Signing in\\r\\nplain\\r\\n\\n'`)).toEqual({ authorization: 'Bearer plain' });
    await expect(helperHeaders('true')).rejects.toThrow('providers.openai.credentials_helper printed nothing');
  });

  it('runs once in thirty minutes, and again after it fails', async () => {
    using dir = tempDir();
    const helper = `cd '${dir.path}'; echo >> runs; [ $(wc -l < runs) -gt 1 ] && echo token`;
    const runs = () => readFileSync(`${dir.path}/runs`).length;
    await Promise.all([helperHeaders(helper), helperHeaders(helper)]);
    skipMinutes(29);
    await helperHeaders(helper);
    expect(runs()).toBe(2);
    skipMinutes(2);
    await helperHeaders(helper);
    expect(runs()).toBe(3);
  });

  it('is asked again when its token expires early', async () => {
    using dir = tempDir({ token: 'expired' });
    await using server = await startModelServer({ script: [{ text: 'Hi.' }], apiKey: 'renewed' });
    const providers = { anthropic: { baseUrl: server.url, credentialsHelper: `cat '${dir.path}/token'` } };
    await resolveUpstreams({ env: {}, providers }).anthropic.headers();
    dir.write({ token: 'renewed' });
    skipMinutes(5);
    expect((await callThrough(await batchOf({ providers }))).status).toBe(200);
    expect(server.requests.map(({ headers }) => headers.authorization)).toEqual(['Bearer expired', 'Bearer renewed']);
  });
});

describe('--auth login', () => {
  it("signs Claude Code's calls with the subscription, and only when asked to", async () => {
    await using server = await startModelServer({ script: [{ text: 'Hi.' }] });
    const env = { CLAUDE_CODE_OAUTH_TOKEN: 'canary-subscription', ANTHROPIC_BASE_URL: server.url };
    expect(resolveUpstreams({ env }).anthropic).toEqual({ missing: 'ANTHROPIC_API_KEY' });
    await callThrough(await batchOf({ env, auth: 'login' }), { 'anthropic-beta': 'own' });
    const { headers } = server.requests[0];
    expect(headers).toMatchObject({
      authorization: 'Bearer canary-subscription',
      'anthropic-beta': 'own,oauth-2025-04-20',
    });
    expect(headers).not.toHaveProperty('x-api-key');
  });

  it("reads Codex's auth.json afresh for each call", async () => {
    using home = tempDir();
    const write = (file) => home.write({ 'auth.json': JSON.stringify(file) });
    const resolve = () => resolveUpstreams({ env: { CODEX_HOME: home.path }, auth: 'login' }).openai;
    expect(resolve().missing).toContain('codex login');
    write({ tokens: { access_token: 'canary-first', account_id: 'a1' } });
    const upstream = resolve();
    write({ tokens: { access_token: 'canary-second', account_id: 'a1' } });
    expect(upstream.baseUrl).toBe('https://chatgpt.com/backend-api/codex');
    expect(await upstream.headers()).toEqual({ authorization: 'Bearer canary-second', 'chatgpt-account-id': 'a1' });
    expect(redact('canary-first canary-second')).not.toContain('canary');
    write({ OPENAI_API_KEY: 'k' });
    expect(resolve().baseUrl).toBe('https://api.openai.com/v1');
    write({ auth_mode: 'passkey' });
    expect(resolve().missing).toContain('"passkey" is not supported');
  });
});
