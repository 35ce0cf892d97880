import { Duplex } from 'node:stream';

export const FRAME = { open: 1, data: 2, end: 3, credit: 4, close: 5 } as const;
export const MAX_CHUNK_BYTES = 64 * 1024;
/** How far a writer may run ahead of its reader. It bounds what one channel can make the other side hold. */
export const WINDOW_BYTES = 512 * 1024;

type Send = (type: number, payload?: Buffer) => void;

/** One two-way stream of a link, with its own back-pressure, so that a stalled reader holds up no other channel. */
export class Channel extends Duplex {
  readonly id: number;
  readonly #send: Send;
  #credit = WINDOW_BYTES;
  #unacknowledged = 0;
  #pending: { rest: Buffer; done(): void } | undefined;
  #inputEnded = false;
  #peerGone = false;

  constructor(id: number, send: Send) {
    super();
    this.id = id;
    this.#send = send;
  }

  /** Takes a frame from the other side, and throws if that side broke the rules. */
  receive(type: number, payload: Buffer): void {
    if (type === FRAME.data) {
      this.#unacknowledged += payload.length;
      if (this.#inputEnded || this.#unacknowledged > WINDOW_BYTES) throw new Error('unexpected data');
      this.push(payload);
    } else if (type === FRAME.credit) {
      this.#credit = Math.min(WINDOW_BYTES, this.#credit + payload.readUInt32BE());
      this.#flush();
    } else if (type === FRAME.end) this.#endInput();
    else if (type === FRAME.close) this.hangUp();
    else throw new Error('unknown frame');
  }

  /** The other side is gone. What it sent can still be read, and what is written is dropped. */
  hangUp(): void {
    this.#peerGone = true;
    this.#endInput();
    this.#flush();
    if (this.readableEnded) this.destroy();
    else this.once('end', () => this.destroy());
  }

  override _read(): void {
    if (this.#peerGone || this.#unacknowledged < WINDOW_BYTES / 2) return;
    const payload = Buffer.alloc(4);
    payload.writeUInt32BE(this.#unacknowledged);
    this.#unacknowledged = 0;
    this.#send(FRAME.credit, payload);
  }

  override _write(chunk: Buffer, _encoding: string, done: () => void): void {
    this.#pending = { rest: chunk, done };
    this.#flush();
  }

  override _final(done: () => void): void {
    if (!this.#peerGone) this.#send(FRAME.end);
    done();
  }

  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    if (!this.#peerGone) this.#send(FRAME.close);
    done(error);
  }

  #endInput(): void {
    if (!this.#inputEnded) this.push(null);
    this.#inputEnded = true;
  }

  #flush(): void {
    const pending = this.#pending;
    if (!pending) return;
    while (!this.#peerGone && pending.rest.length > 0) {
      const size = Math.min(pending.rest.length, this.#credit, MAX_CHUNK_BYTES);
      if (size === 0) return;
      const chunk = pending.rest.subarray(0, size);
      pending.rest = pending.rest.subarray(size);
      this.#credit -= size;
      this.#send(FRAME.data, chunk);
    }
    this.#pending = undefined;
    pending.done();
  }
}
