import { createHash, timingSafeEqual } from 'node:crypto';
import { gunzipSync, inflateSync } from 'node:zlib';
import { clientSettings } from '../engine/client-settings.ts';
import type { Database } from '../engine/database.ts';
import { QueryError } from '../engine/engine.ts';
import { splitFormat } from '../engine/sql-text.ts';

const MAX_BODY_BYTES = 2 ** 20;
/** Parameters of the HTTP interface, as opposed to settings. */
const TRANSPORT =
  /^(query|query_id|user|password|database|default_format|session_(id|timeout|check)|quota_key|role|buffer_size|wait_end_of_query|client_protocol_version|stacktrace|close_session)$/;
const DECODERS = { gzip: gunzipSync, deflate: inflateSync };

export interface Credentials {
  username: string;
  password: string;
}

export function clickhouseError(status: number, error: Error): Response {
  const headers = { 'X-ClickHouse-Exception-Code': `${error instanceof QueryError ? error.code : 0}` };
  return new Response(`${error.message}\n`, { status, headers });
}

/** Whether a request shows the credentials, in any of ClickHouse's three ways or as a bearer token. */
export function isAuthorised(request: Request, { password }: Credentials): boolean {
  const [scheme, token = ''] = request.headers.get('authorization')?.split(' ') ?? [];
  const basic = Buffer.from(token, 'base64')
    .toString()
    .replace(/^[^:]*:/, '');
  const shown = [
    /^basic$/i.test(scheme ?? '') ? basic : token,
    request.headers.get('x-clickhouse-key'),
    new URL(request.url).searchParams.get('password'),
  ];
  const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
  return shown.some((text) => text !== null && timingSafeEqual(digest(text), digest(password)));
}

export function unauthorised(): Response {
  return clickhouseError(401, QueryError.of('AUTHENTICATION_FAILED', 'The password is missing or wrong.'));
}

/** The read-only part of ClickHouse's HTTP interface. */
export async function clickhouseHttp(request: Request, database: Database): Promise<Response> {
  const { pathname, searchParams } = new URL(request.url);
  if (pathname !== '/' && pathname !== '/ping') {
    return new Response('Send SQL to / as the body of a POST, or as ?query=.\n', { status: 404 });
  }
  try {
    const body = await bodyOf(request);
    const sql = [body.params.get('query') ?? searchParams.get('query'), body.text].filter(Boolean).join('\n');
    if (pathname === '/ping' || (sql === '' && request.method !== 'POST')) return new Response('Ok.\n');
    const asked = [...searchParams, ...body.params].filter(([name]) => !TRANSPORT.test(name));
    const preferred = request.headers.get('x-clickhouse-format') ?? searchParams.get('default_format');
    const format = splitFormat(sql).format ?? preferred ?? 'TabSeparated';
    if (!/^\w+$/.test(format)) throw QueryError.of('SYNTAX_ERROR', 'A format is one word, such as JSONEachRow.');
    const answer = await database.raw(sql, format, clientSettings(asked));
    const summary = { read_rows: `${answer.rowsRead ?? 0}`, elapsed_ns: `${Math.round((answer.engineMs ?? 0) * 1e6)}` };
    return new Response(answer.body, {
      headers: {
        'Content-Type': contentType(format),
        'X-ClickHouse-Format': format,
        'X-ClickHouse-Query-Id': answer.id,
        'X-ClickHouse-Summary': JSON.stringify(summary),
        'X-ClickHouse-Timezone': 'UTC',
      },
    });
  } catch (error) {
    if (error instanceof QueryError) return clickhouseError(400, error);
    throw error;
  }
}

function contentType(format: string): string {
  if (/^(Native|RowBinary|Parquet|Arrow|ORC|Avro|MsgPack)/i.test(format)) return 'application/octet-stream';
  return `${/^JSON(Compact)?$/i.test(format) ? 'application/json' : 'text/plain'}; charset=UTF-8`;
}

async function bodyOf(request: Request): Promise<{ text: string; params: URLSearchParams }> {
  const params = new URLSearchParams();
  try {
    const chunks: Uint8Array[] = [];
    let size = 0;
    for await (const chunk of request.body ?? []) {
      size += chunk.length;
      if (size > MAX_BODY_BYTES) throw new Error(`it is over ${MAX_BODY_BYTES} bytes`);
      chunks.push(chunk);
    }
    const encoding = request.headers.get('content-encoding') ?? 'identity';
    if (!/^(identity|gzip|deflate)$/.test(encoding)) throw new Error('only gzip and deflate are supported');
    const decode = encoding === 'gzip' || encoding === 'deflate' ? DECODERS[encoding] : undefined;
    const bytes = decode?.(Buffer.concat(chunks), { maxOutputLength: MAX_BODY_BYTES }) ?? Buffer.concat(chunks);
    if (!request.headers.get('content-type')?.startsWith('multipart/form-data'))
      return { text: bytes.toString(), params };
    for (const [name, value] of await new Response(bytes, { headers: request.headers }).formData()) {
      if (typeof value !== 'string') throw new Error('external data is not supported');
      params.set(name, value);
    }
    return { text: '', params };
  } catch (error) {
    throw QueryError.of(
      'SYNTAX_ERROR',
      `The request's body cannot be read: ${error instanceof Error ? error.message : error}.`,
    );
  }
}
