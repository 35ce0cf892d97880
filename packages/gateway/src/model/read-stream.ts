import { createParser } from 'eventsource-parser';
import { objectOf, parseJson } from '../json.ts';
import { mask } from '../mask.ts';
import type { Protocol, Reading } from './protocols.ts';

/**
 * Reads a stream of server-sent events into `reading`, and returns for each piece the whole events that it completed,
 * masked. Only whole events are passed on, so a secret is never split, and an event cut short is never seen.
 */
export function createStreamReader(protocol: Protocol, reading: Reading): (bytes: Uint8Array) => string {
  const decoder = new TextDecoder();
  let frames = '';
  const parser = createParser({
    onEvent({ event, data }) {
      if (data === '[DONE]') reading.complete = true;
      else protocol.readEvent({ type: event, ...objectOf(parseJson(data)) }, reading);
      frames += `${event ? `event: ${event}\n` : ''}data: ${data.replaceAll('\n', '\ndata: ')}\n\n`;
    },
    onComment() {
      frames += ':\n\n';
    },
  });
  return (bytes) => {
    frames = '';
    parser.feed(decoder.decode(bytes, { stream: true }));
    return mask(frames);
  };
}
