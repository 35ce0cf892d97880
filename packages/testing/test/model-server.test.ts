import { createAnthropic } from '@ai-sdk/anthropic';
import { createOpenAI } from '@ai-sdk/openai';
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { generateText, isStepCount, Output, streamText, tool } from 'ai';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { startModelServer } from '#testing';

const settings = (url) => ({ baseURL: `${url}/v1`, apiKey: 'the-key' });
const CLIENTS = {
  messages: (url) => createAnthropic(settings(url))('claude-sonnet-4-6'),
  'messages, with JSON through a tool': (url) => createAnthropic(settings(url))('claude-3-haiku-20240307'),
  responses: (url) => createOpenAI(settings(url)).responses('gpt-5.5'),
  chat: (url) =>
    createOpenAICompatible({ name: 'local', includeUsage: true, supportsStructuredOutputs: true, ...settings(url) })(
      'qwen',
    ),
};

const tools = {
  mcp__calc__double: tool({ inputSchema: z.object({ n: z.number() }), execute: async ({ n }) => ({ n: 2 * n }) }),
};

describe.each(Object.entries(CLIENTS))('the model server, to a real client of %s', (_name, clientOf) => {
  it.each([generateText, streamText])('plays a script that reads tool results, through %o', async (run) => {
    const usage = { inputTokens: 50, cachedInputTokens: 30, outputTokens: 7 };
    await using server = await startModelServer({
      apiKey: 'the-key',
      script: ({ turn, results }) =>
        turn < 2
          ? {
              text: 'Working.',
              calls: [{ server: 'calc', tool: 'double', input: results.at(-1)?.json ?? { n: 3 } }],
              usage,
            }
          : { text: `It is ${results.at(-1).json.n} 🙂`, usage },
    });
    const result = await run({
      model: clientOf(server.url),
      instructions: 'Be brief.',
      prompt: 'Go.',
      tools,
      stopWhen: isStepCount(5),
    });
    expect(await result.text).toBe('It is 12 🙂');
    expect(await result.usage).toMatchObject({
      inputTokens: 150,
      outputTokens: 21,
      inputTokenDetails: { cacheReadTokens: 90 },
    });
    expect(server.usage()).toMatchObject({ inputTokens: 150, outputTokens: 21, cachedInputTokens: 90 });
    expect(server.requests[0]).toMatchObject({ system: 'Be brief.', prompt: 'Go.', tools: ['mcp__calc__double'] });
  });

  it("answers a judge's structured call", async () => {
    await using server = await startModelServer({ script: [], judge: () => ({ json: { score: 4 } }) });
    const output = Output.object({ schema: z.object({ score: z.number() }) });
    expect((await generateText({ model: clientOf(server.url), prompt: 'Grade.', output })).output).toEqual({
      score: 4,
    });
  });

  it('fails as told, then answers', async () => {
    const faults = [{ status: 529 }, { event: 'overloaded_error', midway: true }, { cut: 'midway' }];
    await using server = await startModelServer({ script: [{ text: 'Here now.', faults }] });
    const outcome = async () => {
      let failed = false;
      const onError = () => {
        failed = true;
      };
      const result = streamText({ model: clientOf(server.url), prompt: 'Go.', maxRetries: 0, onError });
      const text = await Promise.resolve(result.text).catch(onError);
      return failed ? 'failed' : text;
    };
    expect([await outcome(), await outcome(), await outcome(), await outcome()]).toEqual([
      'failed',
      'failed',
      'failed',
      'Here now.',
    ]);
  });

  it('says when the script has run out, and when the key is wrong', async () => {
    await using empty = await startModelServer({ script: [] });
    await expect(generateText({ model: clientOf(empty.url), prompt: 'Go.' })).rejects.toThrow('turn 1 was asked for');
    await using locked = await startModelServer({ script: [], apiKey: 'another' });
    await expect(generateText({ model: clientOf(locked.url), prompt: 'Go.' })).rejects.toMatchObject({
      statusCode: 401,
    });
  });
});
