import { once } from 'node:events';
import { describe, expect, it, vi } from 'vitest';
import { costOf } from '#gateway';
import { startModelServer } from '#testing';
import { batchOf, kept, post, serve, trialOf } from './support.ts';

const KEY = 'canary-real-model-key';
const ASK = [{ role: 'user', content: 'Go.' }];
const CLAUDE = {
  model: { provider: 'anthropic', id: 'claude-sonnet-4-6' },
  path: '/v1/messages?beta=true',
  body: { messages: ASK },
};
const GPT = { model: { provider: 'openai', id: 'gpt-5.5' }, path: '/responses', body: { input: ASK } };
const LOCAL = { model: { provider: 'local', id: 'qwen3:8b' }, path: '/chat/completions', body: { messages: ASK } };
const PRICES = { 'local/qwen3:8b': { input: 1, output: 2 } };

async function callerOf(gateways, { model, path, body }, request = {}) {
  const { gateway, access } = await trialOf(gateways, { model, ...request });
  const url = access.baseUrls[model.provider] + path;
  const call = (more = {}, headers = {}) =>
    post(
      url,
      { model: model.id, stream: true, ...body, ...more },
      { authorization: `Bearer ${access.apiKey}`, ...headers },
    );
  return { gateway, access, call, text: async (more) => (await call(more)).text() };
}

async function setUp(kind, script, { request, server: serverOptions, ...options } = {}) {
  const server = kept(await startModelServer({ script, apiKey: kind === LOCAL ? undefined : KEY, ...serverOptions }));
  const env = { ...server.env, ANTHROPIC_API_KEY: KEY, OPENAI_API_KEY: KEY };
  const gateways = await batchOf({ env, localBaseUrl: server.url, prices: PRICES, ...options });
  return { server, gateways, ...(await callerOf(gateways, kind, request)) };
}

describe.each([CLAUDE, GPT, LOCAL])('a call to $model.provider', (kind) => {
  it.each([true, false])('is counted once, with stream: %s', async (stream) => {
    const usage = { inputTokens: 1000, cachedInputTokens: 600, cacheWriteTokens: 100, outputTokens: 50 };
    const { server, gateways, gateway, access, text } = await setUp(kind, [{ text: 'aabb', usage }]);
    expect(await text({ stream })).toContain('bb');
    await text({ stream });
    const log = await gateway.finish();
    const costUsd = 2 * (await costOf(kind.model, usage, PRICES));
    expect(log.usage).toMatchObject({
      inputTokens: 2000,
      cachedInputTokens: 1200,
      cacheWriteTokens: 200,
      outputTokens: 100,
      costUsd,
    });
    expect(gateways.spentUsd()).toBe(costUsd);
    expect(log.modelCalls[0]).toMatchObject({ status: 200, attempts: 1, finishReason: expect.any(String) });
    const seen = JSON.stringify(server.requests[0].headers);
    expect(seen).not.toContain(access.apiKey);
    expect(seen.includes(KEY)).toBe(kind !== LOCAL);
  });

  it('is retried unseen until the reply has content', async () => {
    const faults = [{ status: 429 }, { status: 529 }, { status: 500 }, { event: 'overloaded_error' }, { cut: 'early' }];
    const onPressure = vi.fn();
    const { gateway, text } = await setUp(kind, [{ text: 'aabb', faults }], { onPressure, request: { maxTurns: 1 } });
    const reply = await text();
    expect(reply).toContain('bb');
    expect(reply).not.toContain('overloaded');
    expect(await gateway.finish()).toMatchObject({ stop: undefined, modelCalls: [{ status: 200, attempts: 6 }] });
    expect(onPressure).toHaveBeenCalledTimes(3);
  });

  it.each([{ cut: 'midway' }, { event: 'server_error' }])('is retried when not streamed, after %o', async (fault) => {
    const { text } = await setUp(kind, [{ text: 'aabb', faults: [fault] }]);
    expect(await text({ stream: false })).toContain('aabb');
  });

  it('makes an outage of a fault that lasts', async () => {
    const { server, gateway, call } = await setUp(kind, [{ fault: { status: 503, message: `Busy, ${KEY}` } }]);
    expect(await (await call()).text()).not.toContain(KEY);
    expect(await gateway.stopped).toEqual({
      reason: 'outage',
      message: expect.stringMatching(/6 attempts.*503.*Busy, \[redacted/),
    });
    expect(server.requests).toHaveLength(6);
  });

  it('makes an outage of a stream cut halfway, unless the agent tries again, which costs it no turn', async () => {
    const script = [{ text: 'aabb', faults: [{ cut: 'midway' }, { cut: 'midway' }] }];
    const first = await setUp(kind, script, { request: { maxTurns: 1 } });
    await expect(first.text()).rejects.toThrow('terminated');
    expect((await first.gateway.finish()).stop.reason).toBe('outage');

    const second = await callerOf(first.gateways, kind, { maxTurns: 1 });
    await expect(second.text()).rejects.toThrow('terminated');
    expect(await second.text()).toContain('bb');
    expect((await second.gateway.finish()).stop).toBeUndefined();
  });

  it('is checked before the batch by one cheap call', async () => {
    const { server, gateways } = await setUp(kind, []);
    await gateways.preflight({ models: [kind.model, kind.model], servers: [] });
    expect(server.preflights).toHaveLength(1);
    expect(gateways.spentUsd()).toBeGreaterThan(0);
  });
});

describe('a stream', () => {
  const frame = (event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`;
  const START =
    frame({ type: 'message_start', message: { usage: { input_tokens: 9, output_tokens: 1 } } }) +
    frame({ type: 'content_block_start' });

  /** A call whose reply has begun, and which the test ends by hand. */
  async function begun() {
    const replies = [];
    const { url } = await serve((_request, response) => {
      response.writeHead(200, { 'content-type': 'text/event-stream' }).write(START);
      replies.push(response);
    });
    const caller = await callerOf(await batchOf({ env: { ANTHROPIC_API_KEY: KEY, ANTHROPIC_BASE_URL: url } }), CLAUDE);
    const reader = (await caller.call()).body.getReader();
    expect(Buffer.from((await reader.read()).value).toString()).toBe(START);
    return { ...caller, upstream: replies[0], reader };
  }

  it('flows before it ends, and is still counted when the agent has left', async () => {
    const { gateway, upstream, reader } = await begun();
    await reader.cancel();
    const finishing = gateway.finish();
    upstream.end(frame({ type: 'message_delta', usage: { output_tokens: 40 } }) + frame({ type: 'message_stop' }));
    expect(await finishing).toMatchObject({ stop: undefined, usage: { inputTokens: 9, outputTokens: 40 } });
  });

  it('that fails inside a 200 is an outage, whose tokens count and whose echo of the key is masked', async () => {
    const { gateway, upstream, reader } = await begun();
    const error = frame({ type: 'error', error: { type: 'api_error', message: KEY } });
    const middle = error.indexOf(KEY) + 5;
    upstream.write(error.slice(0, middle), () => upstream.end(error.slice(middle)));
    expect(Buffer.from((await reader.read()).value).toString()).toBe(error.replace(KEY, '[redacted]'));
    expect(await gateway.finish()).toMatchObject({ stop: { reason: 'outage' }, usage: { inputTokens: 9 } });
  });

  it("that outlasts the agent's time is not an outage", async () => {
    const { gateway, upstream } = await begun();
    const [log] = await Promise.all([gateway.finish(), once(upstream, 'close')]);
    expect(log).toMatchObject({ stop: undefined, usage: { inputTokens: 9 } });
  });
});

describe("a trial's rules", () => {
  it('allow only its key, its model and the routes that it needs', async () => {
    const { server, access, call } = await setUp(CLAUDE, [{ text: 'Hi.' }]);
    const headers = { 'x-api-key': access.apiKey };
    expect((await call({}, { authorization: 'Bearer guess' })).status).toBe(401);
    expect(await (await call({ model: 'claude-opus-4-6' })).text()).toContain('only anthropic/claude-sonnet-4-6');
    expect((await post(`${access.baseUrls.openai}/responses`, { model: CLAUDE.model.id }, headers)).status).toBe(400);
    expect((await post(`${access.baseUrls.anthropic}/v1/messages/batches`, {}, headers)).status).toBe(404);
    expect(server.requests).toEqual([]);
    await call({}, { 'anthropic-beta': 'b', 'openai-organization': 'other', cookie: 'c' });
    expect(Object.keys(server.requests[0].headers).filter((name) => /beta|organization|cookie/.test(name))).toEqual([
      'anthropic-beta',
    ]);
  });

  it.each([
    [CLAUDE, { tools: [{ type: 'web_search_20250305', name: 'web_search' }] }],
    [CLAUDE, { mcp_servers: [{ url: 'https://mcp.example' }] }],
    [
      CLAUDE,
      {
        messages: [
          { role: 'user', content: [{ type: 'document', source: { type: 'url', url: 'https://a.example' } }] },
        ],
      },
    ],
    [GPT, { tools: [{ type: 'mcp', server_url: 'https://mcp.example' }] }],
    [GPT, { input: [{ type: 'additional_tools', tools: [{ type: 'web_search' }] }] }],
    [LOCAL, { web_search_options: {} }],
  ])("close the provider's way to the web (%#), unless it is allowed", async (kind, more) => {
    const { gateways, text } = await setUp(kind, [{ text: 'Hi.' }]);
    expect(await text(more)).toContain('The web is closed');
    expect((await (await callerOf(gateways, kind, { allowWeb: true })).call(more)).status).toBe(200);
  });

  it('end it at its last turn, and count no token count as one', async () => {
    const { server, gateway, access, call } = await setUp(CLAUDE, [{ text: 'Hi.' }], { request: { maxTurns: 2 } });
    const counted = await post(
      `${access.baseUrls.anthropic}/v1/messages/count_tokens`,
      { model: CLAUDE.model.id },
      { 'x-api-key': access.apiKey },
    );
    expect(await counted.json()).toEqual({ input_tokens: 100 });
    const replies = await Promise.all([call(), call(), call()]);
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 200, 400]);
    expect((await gateway.stopped).reason).toBe('max_turns');
    expect(server.requests).toHaveLength(2);
  });

  it('refuse calls once the agent has ended', async () => {
    const { gateway, call } = await setUp(CLAUDE, [{ text: 'Hi.' }]);
    await gateway.finish();
    expect((await call()).status).toBe(400);
  });
});

describe("a provider's failure", () => {
  it("is waited out as long as it asks, and not on the agent's time", async () => {
    const faults = [{ status: 429, headers: { 'retry-after': '0.3' } }];
    const { gateway, text } = await setUp(CLAUDE, [{ text: 'aabb', faults }]);
    expect(await text()).toContain('bb');
    expect(gateway.outageMs()).toBeGreaterThanOrEqual(295);
  });

  it('is an outage when the agent ends while waiting', async () => {
    const { gateway, call } = await setUp(CLAUDE, [{ fault: { status: 429, headers: { 'retry-after': '200' } } }]);
    const waiting = call();
    await vi.waitUntil(() => gateway.outageMs() > 0, 60_000);
    expect((await gateway.finish()).stop.reason).toBe('outage');
    await waiting;
  });

  it.each([
    [CLAUDE, { status: 401, message: `Bad key ${KEY}` }],
    [CLAUDE, { status: 403 }],
    [CLAUDE, { status: 400, message: 'Your credit balance is too low to access the API.' }],
    [GPT, { status: 429, type: 'insufficient_quota' }],
    [GPT, { event: 'insufficient_quota' }],
  ])("to take the key (%#) stops that provider's trials at once, and no other's", async (kind, fault) => {
    const { server, gateways, text } = await setUp(kind, [{ fault }]);
    const [same, other] = [await callerOf(gateways, kind), await callerOf(gateways, LOCAL)];
    expect(await text()).not.toContain(KEY);
    const stop = await same.gateway.stopped;
    expect(stop).toMatchObject({ reason: 'credentials', message: expect.not.stringContaining(KEY) });
    expect([kind.model, LOCAL.model, null].map(gateways.halted)).toEqual([stop, undefined, undefined]);
    expect((await other.gateway.finish()).stop).toBeUndefined();
    expect(server.requests).toHaveLength(1);
  });

  it.each([
    [{ status: 400, message: 'prompt is too long' }, undefined],
    [{ event: 'context_length_exceeded' }, undefined],
    [{ status: 400, message: 'Unsupported value: reasoning.effort' }, 'fault'],
  ])('%o reaches the agent, and stops the trial as %s', async (fault, reason) => {
    const { gateway, text } = await setUp(GPT, [{ fault }]);
    expect(await text()).toContain(fault.message ?? fault.event);
    expect((await gateway.finish()).stop?.reason).toBe(reason);
  });

  it('to stay at its address does not take the key elsewhere', async () => {
    const elsewhere = kept(await startModelServer({ script: [{ text: 'Hi.' }] }));
    const { url } = await serve((_request, response) =>
      response.writeHead(307, { location: `${elsewhere.url}/v1/messages` }).end(),
    );
    const { call } = await callerOf(
      await batchOf({ env: { ANTHROPIC_API_KEY: KEY, ANTHROPIC_BASE_URL: url } }),
      CLAUDE,
    );
    expect((await call()).status).toBe(400);
    expect(elsewhere.requests).toEqual([]);
  });

  it.each([
    [{ status: 401 }, /refused the credential/],
    [{ status: 402 }, /balance/],
    [{ status: 404 }, /check the model's id/],
  ])('%o is found before the batch', async (preflightFault, message) => {
    const { gateways } = await setUp(CLAUDE, [], { server: { preflightFault } });
    await expect(gateways.preflight({ models: [CLAUDE.model], servers: [] })).rejects.toMatchObject({
      name: 'ConfigError',
      message: expect.stringMatching(message),
    });
  });

  it('to answer at all, or a missing key, is found before the batch', async () => {
    const gone = await serve(() => {});
    gone.close();
    const gateways = await batchOf({ localBaseUrl: gone.url });
    await expect(gateways.preflight({ models: [LOCAL.model], servers: [] })).rejects.toThrow(/no answer from http/);
    await expect(gateways.preflight({ models: [GPT.model], servers: [] })).rejects.toThrow('needs OPENAI_API_KEY');
  });
});

describe('cost', () => {
  it('follows published prices, with the cache at its own rates', async () => {
    const tokens = { inputTokens: 10_000, cachedInputTokens: 6000, cacheWriteTokens: 3000, outputTokens: 1000 };
    expect(await costOf(CLAUDE.model, tokens)).toBeCloseTo((1000 * 3 + 6000 * 0.3 + 3000 * 3.75 + 1000 * 15) / 1e6, 9);
    const prices = { 'anthropic/claude-sonnet-4-6': { input: 2, output: 4, cachedInput: 1 } };
    expect(await costOf(CLAUDE.model, tokens, prices)).toBeCloseTo((4000 * 2 + 6000 + 1000 * 4) / 1e6, 9);
  });

  it('is unknown, and not zero, for a model with no price', async () => {
    const { gateway, text } = await setUp(LOCAL, [{ text: 'Hi.' }], { prices: {} });
    await text();
    expect((await gateway.finish()).usage).toMatchObject({ inputTokens: 100, costUsd: null });
  });

  it('stops the batch at its cap, counting what it spent before a resume', async () => {
    const usage = { inputTokens: 1e6, outputTokens: 0 };
    const { server, gateways, gateway, text } = await setUp(LOCAL, [{ text: 'Hi.', usage }], {
      maxCostUsd: 2.5,
      spentUsd: 1,
    });
    for (let i = 0; i < 4; i++) await text();
    expect(server.requests).toHaveLength(2);
    expect((await gateway.stopped).reason).toBe('max_cost');
    expect([gateways.spentUsd(), gateways.halted(LOCAL.model).reason, gateways.halted(null)]).toEqual([
      3,
      'max_cost',
      undefined,
    ]);
  });

  it('holds the cap against a server that reports no tokens', async () => {
    const { url } = await serve((_request, response) => response.end('{"choices":[]}'));
    const gateways = await batchOf({ localBaseUrl: url, prices: PRICES, maxCostUsd: 0.001 });
    const { gateway, text } = await callerOf(gateways, LOCAL);
    await text({ padding: 'x'.repeat(8000) });
    expect(gateways.halted(LOCAL.model).reason).toBe('max_cost');
    expect((await gateway.finish()).usage.costUsd).toBeNull();
  });

  it('refuses an unpriced model under a cap, whether it is planned or a command picks it', async () => {
    const { server, gateways, gateway, call } = await setUp(LOCAL, [], {
      prices: {},
      maxCostUsd: 5,
      request: { model: 'any' },
    });
    await expect(gateways.preflight({ models: [LOCAL.model], servers: [] })).rejects.toThrow('--price local/qwen3:8b=');
    await call();
    expect((await gateway.stopped).message).toContain('no known price');
    expect([...server.requests, ...server.preflights]).toEqual([]);
  });
});

it.each([
  ['gpt-4.1', undefined, ['other']],
  ['gpt-5.5', { effort: 'low' }, ['reasoning.encrypted_content', 'other']],
])('sends %s only the reasoning settings that it takes', async (id, reasoning, include) => {
  const { server, text } = await setUp({ ...GPT, model: { provider: 'openai', id } }, [{ text: 'ok' }]);
  await text({ reasoning: { effort: 'low' }, include: ['reasoning.encrypted_content', 'other'] });
  const [{ body }] = server.requests;
  expect([body.reasoning, body.include]).toEqual([reasoning, include]);
});
