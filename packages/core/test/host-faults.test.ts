import { chmodSync, lstatSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { redactingStream, registerSecret, writeAtomic } from '#core';
import { tempDir } from '../../../test/support/temp-dir.ts';
import { timeLimit } from '../src/run/time-limit.ts';

it('masks a secret in a stream however it is split, and changes no other byte', async () => {
  const secret = 'abab-clé-12345';
  registerSecret(secret);
  const other = fc.oneof(fc.uint8Array(), fc.constant(Buffer.from('abab-cl')));
  const property = fc.property(fc.array(fc.option(other)), fc.integer({ min: 1, max: 20 }), async (parts, size) => {
    const joined = (text) => Buffer.concat(parts.map((part) => part ?? Buffer.from(text)));
    const bytes = joined(secret);
    const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, i) =>
      bytes.subarray(i * size, (i + 1) * size),
    );
    expect(await buffer(Readable.from(chunks).pipe(redactingStream()))).toEqual(joined('[redacted]'));
  });
  await fc.assert(property, { seed: 1 });
});

it('does not charge a time limit for a blocked process', async () => {
  const limit = timeLimit(() => 1000, new AbortController().signal).then(() => 'up');
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1100);
  expect(await Promise.race([limit, sleep(1, 'not yet')])).toBe('not yet');
  expect(await limit).toBe('up');
});

it('replaces a file behind its link, and keeps it private', async () => {
  using dir = tempDir({ real: 'old' });
  const [real, link] = [`${dir.path}/real`, `${dir.path}/link`];
  chmodSync(real, 0o600);
  symlinkSync(real, link);
  await writeAtomic(link, 'new');
  expect([readFileSync(real, 'utf8'), statSync(real).mode & 0o777, lstatSync(link).isSymbolicLink()]).toEqual([
    'new',
    0o600,
    true,
  ]);
});
