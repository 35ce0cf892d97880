import { MAX_REPLY_BYTES } from '../limits.ts';

export const OVERSIZED = `sent a message of over ${MAX_REPLY_BYTES / 2 ** 20} MiB`;

/** The blank line that ends a server-sent event. */
const EVENT_END = /\n\r?\n|\r\r/g;

/** Breaks off a reply at a message that is too large. An event stream may go on for ever, so it is counted by event. */
export function boundedReply(reply: Response, onOversized: () => void): Response {
  if (!reply.body) return reply;
  const hasEvents = reply.ok && /^\s*text\/event-stream/i.test(reply.headers.get('content-type') ?? '');
  let size = 0;
  let tail = '';
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(piece, controller) {
      size += piece.length;
      if (hasEvents) {
        const text = tail + Buffer.from(piece).toString('latin1');
        const end = [...text.matchAll(EVENT_END)].at(-1);
        if (end) size = text.length - end.index;
        tail = text.slice(-2);
      }
      if (size <= MAX_REPLY_BYTES) return controller.enqueue(piece);
      onOversized();
      controller.error(new Error(`it ${OVERSIZED}`));
    },
  });
  return new Response(reply.body.pipeThrough(counter), reply);
}
