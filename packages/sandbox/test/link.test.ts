import { PassThrough } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { setImmediate as tick } from 'node:timers/promises';
import * as fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { FRAME, MAX_CHUNK_BYTES, WINDOW_BYTES } from '../src/relay/channel.ts';
import { Link, MAX_PEER_CHANNELS } from '../src/relay/link.ts';

function frame(id, type, payload = Buffer.alloc(0)) {
  const header = Buffer.alloc(9);
  header.writeUInt32BE(id);
  header.writeUInt8(type, 4);
  header.writeUInt32BE(payload.length, 5);
  return Buffer.concat([header, payload]);
}

function host() {
  const ends = { input: new PassThrough(), output: new PassThrough(), onChannel: vi.fn(), onClose: vi.fn() };
  new Link({ side: 'host', ...ends });
  return ends;
}

it('delivers the same bytes however the pipe cuts them', async () => {
  const property = fc.property(fc.array(fc.uint8Array()), fc.integer({ min: 1, max: 40 }), async (parts, cut) => {
    const { input, onChannel } = host();
    const data = parts.map((part) => frame(2, FRAME.data, Buffer.from(part)));
    const wire = Buffer.concat([frame(2, FRAME.open), ...data, frame(2, FRAME.close)]);
    for (let at = 0; at < wire.length; at += cut) input.write(wire.subarray(at, at + cut));
    await tick();
    expect(await buffer(onChannel.mock.calls[0][0])).toEqual(Buffer.concat(parts));
  });
  await fc.assert(property, { seed: 1 });
});

it('survives any run of frames, and closes exactly once', async () => {
  const frames = fc.array(fc.tuple(fc.nat(4), fc.nat(6), fc.uint8Array({ maxLength: 6 })), { maxLength: 30 });
  const property = fc.property(frames, async (list) => {
    const { input, onClose } = host();
    input.end(Buffer.concat(list.map(([id, type, bytes]) => frame(id, type, Buffer.from(bytes)))));
    await tick();
    expect(onClose).toHaveBeenCalledTimes(1);
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

it('hangs up on a relay that prints text, or sends more than it may', async () => {
  const flood = Array(WINDOW_BYTES / MAX_CHUNK_BYTES + 1).fill(frame(2, FRAME.data, Buffer.alloc(MAX_CHUNK_BYTES)));
  for (const wire of [Buffer.from('some stray output'), Buffer.concat([frame(2, FRAME.open), ...flood])]) {
    const { input, onClose } = host();
    input.write(wire);
    await tick();
    expect(onClose).toHaveBeenCalledWith('garbled');
  }
});

it('accepts only so many connections at a time', async () => {
  const { input, onChannel } = host();
  input.write(Buffer.concat(Array.from({ length: 300 }, (_, i) => frame(2 * i + 2, FRAME.open))));
  await tick();
  expect(onChannel).toHaveBeenCalledTimes(MAX_PEER_CHANNELS);
});
