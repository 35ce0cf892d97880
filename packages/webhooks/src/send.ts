import type { Transport } from './client.ts';

/** A webhook to post to a source. */
export interface Webhook {
  /** A string is sent as it is, and anything else as JSON. The default is `{}`. */
  body?: unknown;
  headers?: Record<string, string>;
  method?: string;
  /** A path or query to add to the source's URL. */
  path?: string;
}

export interface Receipt {
  status: number;
  /** The stored request, if the answer names it. */
  requestId: string | undefined;
}

/** Posts a webhook to a source, and resolves whatever the status. */
export type Send = (source: { url: string }, webhook?: Webhook) => Promise<Receipt>;

export function createSend(transport: Transport = fetch): Send {
  return async (source, { body = {}, headers = {}, method = 'POST', path = '' } = {}) => {
    const sent = new Headers({ 'content-type': 'application/json' });
    for (const [name, value] of Object.entries(headers)) sent.set(name, value);
    const text = typeof body === 'string' ? body : JSON.stringify(body);
    const response = await transport(
      new Request(source.url + path, { method, headers: sent, body: method === 'GET' ? undefined : text }),
    );
    return { status: response.status, requestId: /"request_id":\s*"([^"]+)"/.exec(await response.text())?.[1] };
  };
}
