import type { ServerResponse } from 'node:http';
import type { ScriptedFault } from './script.ts';
import type { Rendered, Wire } from './wire.ts';

const ERROR_TYPES: Record<number, string> = {
  401: 'authentication_error',
  402: 'billing_error',
  403: 'permission_error',
  404: 'not_found_error',
  429: 'rate_limit_error',
  529: 'overloaded_error',
};

/** How many of a reply's events are sent before a fault. */
const EARLY = 1;
const MIDWAY = 3;
/** Lets a client take in the start of a reply before its error event arrives. */
const PAUSE_MS = 50;

export function sendJson(response: ServerResponse, status: number, body: object, headers: object = {}): void {
  response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
}

export function sendHttpError(response: ServerResponse, wire: Wire, fault: Extract<ScriptedFault, { status: number }>) {
  const { status, message = `Scripted error ${status}`, headers } = fault;
  const type = fault.type ?? ERROR_TYPES[status] ?? (status >= 500 ? 'api_error' : 'invalid_request_error');
  sendJson(response, status, wire.errorBody(type, message), headers);
}

function eventStream(events: Rendered['events']): string {
  const frames = events.map((event) => {
    if (typeof event === 'string') return `data: ${event}\n\n`;
    return `${event.type ? `event: ${event.type}\n` : ''}data: ${JSON.stringify(event)}\n\n`;
  });
  return frames.join('');
}

/** Sends a reply, or as much of it as comes before the fault. */
export function sendReply(
  response: ServerResponse,
  wire: Wire,
  { body, events }: Rendered,
  { stream, fault }: { stream: boolean; fault: ScriptedFault | undefined },
): void {
  if (fault && 'status' in fault) {
    sendHttpError(response, wire, fault);
    return;
  }
  response.writeHead(200, { 'content-type': stream ? 'text/event-stream' : 'application/json' });
  if (!fault) {
    response.end(stream ? eventStream(events) : JSON.stringify(body));
  } else if ('cut' in fault) {
    const start = eventStream(events.slice(0, fault.cut === 'early' ? EARLY : MIDWAY));
    response.write(stream ? start : JSON.stringify(body).slice(0, 20), () => response.socket?.end());
  } else {
    const { event, message = `Scripted ${event}`, midway } = fault;
    if (stream) response.write(eventStream(events.slice(0, midway ? MIDWAY : EARLY)));
    const failed = stream
      ? eventStream([wire.errorEvent(event, message)])
      : JSON.stringify(wire.errorBody(event, message));
    setTimeout(() => response.end(failed), midway ? PAUSE_MS : 0);
  }
}
