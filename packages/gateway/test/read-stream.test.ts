import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { registerSecret } from '#core';
import { failureOf, retryAfterMs } from '../src/model/failure.ts';
import { costOf } from '../src/model/prices.ts';
import { ROUTES } from '../src/model/protocols.ts';
import { createStreamReader } from '../src/model/read-stream.ts';

const SEEDED = { seed: 8, numRuns: Number(process.env.FUZZ_RUNS ?? 300) };
const SECRET = 'canary-in-a-stream';
registerSecret(SECRET);

const SAID = `é🙂 ${SECRET}`;
const STREAMS = {
  anthropic: [
    { type: 'message_start', message: { usage: { input_tokens: 7, output_tokens: 1 } } },
    { type: 'content_block_delta', delta: { text: SAID } },
    { type: 'message_delta', usage: { input_tokens: null, output_tokens: 2 } },
    { type: 'message_delta', usage: { input_tokens: 7, output_tokens: 3 } },
    { type: 'message_stop' },
  ],
  openai: [
    { type: 'response.created', response: { usage: null } },
    { type: 'response.output_text.delta', delta: SAID },
    { type: 'response.completed', response: { usage: { input_tokens: 7, output_tokens: 3 } } },
  ],
  local: [
    { choices: [{ delta: { content: SAID } }], usage: null },
    { choices: [{ delta: {}, finish_reason: 'stop' }], usage: { prompt_tokens: 7, completion_tokens: 3 } },
  ],
};

const WORDS = JSON.stringify([
  STREAMS,
  'error response.failed input_tokens_details cached_tokens cache_read_input_tokens __proto__ toString',
]).match(/[a-z_.S]{4,}/g);
const { event: anyEvent } = fc.letrec((tie) => ({
  event: fc.dictionary(fc.constantFrom(...WORDS), tie('value'), { maxKeys: 12 }),
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(...WORDS, null, -1, 1e300, 0.5, 5),
    tie('event'),
    fc.array(tie('value'), { maxLength: 2 }),
  ),
}));

describe.each(Object.entries(STREAMS))('the stream reader for %s', (provider, events) => {
  const [{ protocol }] = ROUTES[provider];
  const encode = (list, end = '\n') =>
    Buffer.from(list.map((event) => `data: ${JSON.stringify(event)}${end}${end}`).join(''));

  function read(bytes, cuts = []) {
    const reading = { usage: {}, hasContent: false, complete: false };
    const feed = createStreamReader(protocol, reading);
    const edges = [0, ...cuts.map((cut) => cut % (bytes.length + 1)).sort((a, b) => a - b), bytes.length];
    const output = edges.slice(1).map((edge, i) => feed(bytes.subarray(edges[i], edge)));
    return { ...reading, output: output.join(''), tokens: protocol.tokens(reading.usage) };
  }

  it('gives the same counts and text wherever the bytes are split, with either line end', async () => {
    const output = encode(events).toString().replace(SECRET, '[redacted]');
    const property = fc.property(fc.array(fc.nat(), { maxLength: 30 }), fc.constantFrom('\n', '\r\n'), (cuts, end) => {
      expect(read(encode(events, end), cuts)).toMatchObject({
        output,
        complete: true,
        tokens: { inputTokens: 7, outputTokens: 3 },
      });
    });
    await fc.assert(property, SEEDED);
  });

  it('takes no part of a stream for the whole', () => {
    const bytes = encode(events);
    for (let length = 0; length < bytes.length; length++) expect(read(bytes.subarray(0, length)).complete).toBe(false);
  });

  it('yields sane counts and costs from any events and bytes', async () => {
    const noise = fc.oneof(
      anyEvent.map((event) => encode([event])),
      fc.uint8Array(),
      fc.constantFrom(...events).map((event) => encode([event])),
    );
    const property = fc.property(fc.array(noise, { maxLength: 6 }), async (pieces) => {
      const { tokens, error } = read(Buffer.concat(pieces));
      const cost = await costOf({ provider: 'anthropic', id: 'claude-sonnet-4-6' }, tokens);
      for (const figure of [...Object.values(tokens), cost])
        expect(figure == null || (figure >= 0 && figure < Infinity)).toBe(true);
      expect(failureOf(200, error).message).toMatch(/^an error event/);
    });
    await fc.assert(property, SEEDED);
  });
});

it('reads Retry-After in all its forms', () => {
  expect(retryAfterMs({ 'retry-after': '2' })).toBe(2000);
  expect(retryAfterMs({ 'retry-after': '2', 'retry-after-ms': '15' })).toBe(15);
  expect(retryAfterMs({ 'retry-after': 'Wed, 21 Oct 2015 07:28:00 GMT' })).toBe(0);
  expect(retryAfterMs({ 'retry-after': 'soon' })).toBeUndefined();
});
