import { type Hub, insert, newStamps, readPayload, rowsOf, storePayload, timestamp } from '../hub.ts';
import { MAX_PAYLOAD_BYTES } from '../limits.ts';
import type { Message, RejectionCause, RequestRow } from '../model/history.ts';
import type { SourceRow } from '../model/resources.ts';
import { isJsonType, parseJson, readBody } from '../payloads.ts';
import { reportRejection } from './issues.ts';
import { routeRequest } from './route-request.ts';
import { verify } from './verification.ts';

const DEFAULT_METHODS = ['POST', 'PUT', 'PATCH', 'DELETE'];
const TEXT_TYPES = /^$|^text\/|^multipart\/form-data|^application\/([\w.+-]*(json|xml)|x-www-form-urlencoded|jwt)/i;
const HOP_HEADERS = ['host', 'connection', 'keep-alive', 'transfer-encoding', 'expect', 'accept-encoding'];
const RESPONSE_TYPES = { json: 'application/json', text: 'text/plain', xml: 'application/xml' };

const REFUSALS: Partial<Record<RejectionCause, [status: number, message: string]>> = {
  PAYLOAD_TOO_LARGE: [413, `The payload is over the limit of ${MAX_PAYLOAD_BYTES / 2 ** 20} MiB.`],
  UNSUPPORTED_HTTP_METHOD: [405, 'The source does not allow this method.'],
  UNSUPPORTED_CONTENT_TYPE: [415, 'The content type is not supported.'],
  VERIFICATION_FAILED: [401, 'The request could not be verified.'],
  UNPARSABLE_JSON: [400, 'The body is not valid JSON.'],
};

/** Takes a webhook sent to a source's URL. One that came by the publish API has shown the API key instead of a signature. */
export async function ingest(
  hub: Hub,
  source: SourceRow,
  request: Request,
  { path, published }: { path: string; published: boolean },
): Promise<Response> {
  const { bytes, size } = await readBody(request, MAX_PAYLOAD_BYTES);
  const hidden = published ? [...HOP_HEADERS, 'authorization', 'x-hookdeck-source-name'] : HOP_HEADERS;
  const headers = Object.fromEntries([...request.headers].filter(([name]) => !hidden.includes(name)));
  headers['content-length'] = String(size);
  const query = new URL(request.url).search.slice(1);
  hub.usedBytes += JSON.stringify(headers).length + request.url.length;
  const message = { method: request.method, path, query, headers, payload: storePayload(hub, bytes.toString()) };
  const row = await admit(hub, source, message, published || verify(source.config, { headers, bytes }));

  const [status, refusal] = (row.rejection_cause && REFUSALS[row.rejection_cause]) ?? [];
  if (status) {
    return Response.json(
      { status: 'ERROR', code: row.rejection_cause, message: refusal, request_id: row.id },
      { status },
    );
  }
  const custom = source.config.custom_response;
  if (custom) return new Response(custom.body, { headers: { 'content-type': RESPONSE_TYPES[custom.content_type] } });
  return Response.json({ status: 'SUCCESS', message: 'The request was received.', request_id: row.id });
}

async function admit(
  hub: Hub,
  source: SourceRow,
  message: Message,
  verified: boolean | undefined,
): Promise<RequestRow> {
  const row = insert(hub.store.requests, {
    ...newStamps(hub, 'req'),
    source_id: source.id,
    verified: verified === true,
    rejection_cause: rejectionOf(hub, source, message, verified),
    events_count: 0,
    cli_events_count: 0,
    ignored_count: 0,
    ingested_at: timestamp(hub),
    message,
  });
  if (row.rejection_cause) reportRejection(hub, source, row);
  else await routeRequest(hub, row);
  return row;
}

/** Judges a stored request by its source's present settings. */
function verifyAgain(hub: Hub, source: SourceRow, { verified, message }: RequestRow): boolean | undefined {
  return verified || verify(source.config, { ...message, bytes: Buffer.from(readPayload(hub, message.payload)) });
}

/** Stores a copy of a request as a new one. */
export function replayRequest(hub: Hub, source: SourceRow, row: RequestRow): Promise<RequestRow> {
  return admit(hub, source, row.message, verifyAgain(hub, source, row));
}

/** Gives a rejected request, or the connections that ignored an accepted one, another go. */
export async function retryRequest(
  hub: Hub,
  source: SourceRow,
  row: RequestRow,
  connectionIds?: string[],
): Promise<void> {
  const verified = verifyAgain(hub, source, row);
  if (row.rejection_cause) {
    Object.assign(row, {
      verified: verified === true,
      rejection_cause: rejectionOf(hub, source, row.message, verified),
    });
  }
  if (!row.rejection_cause) await routeRequest(hub, row, connectionIds);
}

function rejectionOf(hub: Hub, source: SourceRow, message: Message, verified?: boolean): RejectionCause | null {
  const { headers, method } = message;
  if (Number(headers['content-length']) > MAX_PAYLOAD_BYTES) return 'PAYLOAD_TOO_LARGE';
  if (source.disabled_at) return 'SOURCE_DISABLED';
  const methods: string[] = source.config.allowed_http_methods ?? DEFAULT_METHODS;
  if (!methods.includes(method)) return 'UNSUPPORTED_HTTP_METHOD';
  if (!TEXT_TYPES.test(headers['content-type'] ?? '')) return 'UNSUPPORTED_CONTENT_TYPE';
  if (verified === false) return 'VERIFICATION_FAILED';
  if (isJsonType(headers) && !isJson(readPayload(hub, message.payload) || '{}')) return 'UNPARSABLE_JSON';
  return rowsOf(hub.store.connections, (each) => each.source_id === source.id).length > 0 ? null : 'NO_CONNECTION';
}

function isJson(text: string): boolean {
  try {
    parseJson(text);
    return true;
  } catch {
    return false;
  }
}
