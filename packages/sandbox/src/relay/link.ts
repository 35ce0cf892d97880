import type { Readable, Writable } from 'node:stream';
import { Channel, FRAME, MAX_CHUNK_BYTES } from './channel.ts';

/** A frame starts with its channel (4 bytes), its type (1) and its payload's length (4). */
const HEADER_BYTES = 9;
/** How many channels the other side may hold open. */
export const MAX_PEER_CHANNELS = 256;

export interface LinkOptions {
  /** The host numbers its channels oddly and the relay evenly. The host does not trust the relay. */
  side: 'host' | 'relay';
  input: Readable;
  output: Writable;
  onChannel(channel: Channel): void;
  /** Called once: `garbled` if the other side sent something that is not this protocol. */
  onClose(cause: 'ended' | 'garbled'): void;
}

/** Many channels over one pair of pipes. */
export class Link {
  readonly #options: LinkOptions;
  readonly #channels = new Map<number, Channel>();
  #nextId: number;
  #peerChannels = 0;
  #unread: Buffer = Buffer.alloc(0);
  #closed = false;

  constructor(options: LinkOptions) {
    this.#options = options;
    this.#nextId = options.side === 'host' ? 1 : 2;
    const ended = (): void => this.close('ended');
    options.input.on('data', (chunk: Buffer) => this.#take(chunk));
    options.input.on('end', ended).on('close', ended).on('error', ended);
    // A failed write means that the other side is gone, which the input reports once all it sent has been read.
    options.output.on('error', () => {});
  }

  open(): Channel {
    const channel = this.#add(this.#nextId);
    this.#nextId += 2;
    if (this.#closed) channel.hangUp();
    else this.#send(channel.id, FRAME.open);
    return channel;
  }

  find(id: number): Channel | undefined {
    return this.#channels.get(id);
  }

  close(cause: 'ended' | 'garbled'): void {
    if (this.#closed) return;
    this.#closed = true;
    this.#options.onClose(cause);
    for (const channel of this.#channels.values()) channel.hangUp();
  }

  #add(id: number): Channel {
    const channel = new Channel(id, (type, payload) => this.#send(id, type, payload));
    this.#channels.set(id, channel);
    return channel.once('close', () => this.#channels.delete(id));
  }

  #send(id: number, type: number, payload: Buffer = Buffer.alloc(0)): void {
    if (this.#closed) return;
    const frame = Buffer.allocUnsafe(HEADER_BYTES + payload.length);
    frame.writeUInt32BE(id, 0);
    frame.writeUInt8(type, 4);
    frame.writeUInt32BE(payload.length, 5);
    payload.copy(frame, HEADER_BYTES);
    this.#options.output.write(frame);
  }

  #take(chunk: Buffer): void {
    if (this.#closed) return;
    this.#unread = this.#unread.length === 0 ? chunk : Buffer.concat([this.#unread, chunk]);
    try {
      while (!this.#closed && this.#unread.length >= HEADER_BYTES) {
        const frame = this.#unread;
        const end = HEADER_BYTES + frame.readUInt32BE(5);
        if (end > HEADER_BYTES + MAX_CHUNK_BYTES) throw new Error('oversized frame');
        if (frame.length < end) return;
        this.#unread = frame.subarray(end);
        this.#dispatch(frame.readUInt32BE(0), frame.readUInt8(4), frame.subarray(HEADER_BYTES, end));
      }
    } catch {
      this.close('garbled');
    }
  }

  #dispatch(id: number, type: number, payload: Buffer): void {
    if (type !== FRAME.open) {
      // Frames can still arrive for a channel that this side has just closed.
      this.#channels.get(id)?.receive(type, payload);
    } else if (id % 2 === this.#nextId % 2 || this.#channels.has(id)) {
      throw new Error('channel already in use');
    } else if (this.#options.side === 'host' && this.#peerChannels >= MAX_PEER_CHANNELS) {
      this.#send(id, FRAME.close);
    } else {
      this.#peerChannels++;
      this.#options.onChannel(this.#add(id).once('close', () => this.#peerChannels--));
    }
  }
}
