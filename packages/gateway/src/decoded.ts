import { isUtf8 } from 'node:buffer';
import { pipeline, type Transform } from 'node:stream';
import { createBrotliDecompress, createGunzip, createInflate, createInflateRaw } from 'node:zlib';

/** Enough of a body to tell whether it is compressed. */
const HEAD_BYTES = 8;
const READABLE = /^(identity|(x-)?gzip|deflate|br)$/;

type Bytes = AsyncIterable<Uint8Array>;

const codingsIn = (header: string): string[] => header.toLowerCase().match(/[^\s,]+/g) ?? [];

/** An `Accept-Encoding` header, without the codings that `decoded` cannot read. */
export function readableOf(accepted: string): string {
  const kept = accepted.split(',').filter((entry) => READABLE.test(entry.replace(/;.*/s, '').trim().toLowerCase()));
  return kept.join(',').trim() || 'identity';
}

/** A body without its `Content-Encoding`, since a secret cannot be masked while it is compressed. */
export function decoded(body: Bytes, header: string | string[] | null | undefined): Bytes {
  const codings = codingsIn(String(header ?? '')).filter((coding) => coding !== 'identity');
  const unknown = codings.find((coding) => !READABLE.test(coding));
  if (unknown) throw new Error(`the answer is compressed with ${unknown}; use gzip, deflate, br or none`);
  return codings.reduceRight(undo, body);
}

async function* undo(body: Bytes, coding: string): Bytes {
  const pieces = body[Symbol.asyncIterator]();
  let head = Buffer.alloc(0);
  while (head.length < HEAD_BYTES) {
    const { done, value } = await pieces.next();
    if (done) break;
    head = Buffer.concat([head, value]);
  }
  async function* whole(): Bytes {
    yield head;
    yield* { [Symbol.asyncIterator]: () => pieces };
  }
  const decoder = decoderFor(coding, head);
  // The error reaches whoever reads the decoder.
  yield* decoder ? pipeline(whole(), decoder, () => {}) : whole();
}

/** `fetch` decodes a body but keeps its header, so a provider that passes an answer on may have nothing to decode. */
function decoderFor(coding: string, head: Buffer): Transform | undefined {
  if (coding.endsWith('gzip')) return head[0] === 0x1f && head[1] === 0x8b ? createGunzip() : undefined;
  if (isText(head)) return undefined;
  if (coding === 'br') return createBrotliDecompress();
  const hasZlibHeader = head.length > 1 && head.readUInt8() % 16 === 8 && head.readUInt16BE() % 31 === 0;
  return hasZlibHeader ? createInflate() : createInflateRaw();
}

/** The last character may be cut short. */
function isText(head: Buffer): boolean {
  const start = [0, 1, 2, 3].map((cut) => head.subarray(0, head.length - cut)).find((bytes) => isUtf8(bytes));
  return start !== undefined && !/[^\P{Cc}\t\r\n]/u.test(start.toString());
}
