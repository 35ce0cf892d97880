import { ReadBuffer, serializeMessage } from '@modelcontextprotocol/sdk/shared/stdio.js';
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import { MAX_REPLY_BYTES } from '../limits.ts';
import { OVERSIZED } from './bounded-reply.ts';
import type { Link } from './client-backend.ts';
import type { ServerProcess } from './host-process.ts';

/** MCP over the streams of a process that is already running. */
export function processTransport(server: ServerProcess): Pick<Link, 'transport' | 'broken'> {
  const broken = new AbortController();
  const buffer = new ReadBuffer({ maxBufferSize: MAX_REPLY_BYTES });
  const deliver = (): void => {
    for (;;) {
      try {
        const message = buffer.readMessage();
        if (!message) return;
        transport.onmessage?.(message);
      } catch {
        // Many servers log to stdout. A line that is no message is passed over, as other clients do.
      }
    }
  };
  const transport: Transport = {
    async start() {
      // A write to a dead process fails, and `ended` is what reports the death.
      server.stdin.on('error', () => {});
      server.stdout.on('data', (chunk: Buffer) => {
        try {
          buffer.append(chunk);
        } catch {
          broken.abort(OVERSIZED);
        }
        deliver();
      });
      void server.ended.then(() => transport.onclose?.());
    },
    async send(message) {
      server.stdin.write(serializeMessage(message));
    },
    close: () => server.stop(),
  };
  return { transport, broken: broken.signal };
}
