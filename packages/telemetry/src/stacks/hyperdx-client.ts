import { z } from 'zod';
import { messageOf, ProjectFault } from '#core';

const TIMEOUT_MS = 60_000;

const rpcSchema = z.object({ result: z.unknown().optional(), error: z.object({ message: z.string() }).optional() });

/** HyperDX's HTTP API, with an access key (for `/api/v2` and `/mcp`) or a login's cookie (for the rest). */
export class HyperdxClient {
  private readonly apiUrl: string;
  private readonly headers: Record<string, string>;

  constructor(apiUrl: string, headers: Record<string, string> = {}) {
    this.apiUrl = apiUrl.replace(/\/+$/, '');
    this.headers = headers;
  }

  static withKey({ apiUrl, accessKey }: { apiUrl: string; accessKey: string }): HyperdxClient {
    return new HyperdxClient(apiUrl, { authorization: `Bearer ${accessKey}` });
  }

  /** The response, whatever its status. Redirects are not followed: a login answers with one. */
  send(method: string, path: string, body?: unknown): Promise<Response> {
    return fetch(this.apiUrl + path, {
      method,
      headers: { ...this.headers, 'content-type': 'application/json', accept: 'application/json, text/event-stream' },
      body: body === undefined ? undefined : JSON.stringify(body),
      redirect: 'manual',
      signal: AbortSignal.timeout(TIMEOUT_MS),
    }).catch((error: Error) => {
      throw new ProjectFault(`HyperDX at ${this.apiUrl} did not answer: ${messageOf(error.cause ?? error)}`);
    });
  }

  async text(method: string, path: string, body?: unknown): Promise<string> {
    const response = await this.send(method, path, body);
    const text = await response.text();
    if (!response.ok) throw this.fault(`${method} ${path} with ${response.status}: ${text.slice(0, 300)}`);
    return text;
  }

  async json<Schema extends z.ZodType>(
    schema: Schema,
    method: string,
    path: string,
    body?: unknown,
  ): Promise<z.output<Schema>> {
    return this.parse(schema, await this.text(method, path, body), `${method} ${path}`);
  }

  /** One request to its stateless MCP endpoint, which answers in JSON or with one event. */
  async rpc<Schema extends z.ZodType>(schema: Schema, method: string, params: unknown): Promise<z.output<Schema>> {
    const text = await this.text('POST', '/mcp', { jsonrpc: '2.0', id: 1, method, params });
    const message = [...text.matchAll(/^data: ?(.+)$/gm)].at(-1)?.[1] ?? text;
    const { result, error } = this.parse(rpcSchema, message, method);
    if (error) throw this.fault(`${method} with the error: ${error.message}`);
    return this.parse(schema, JSON.stringify(result), method);
  }

  private parse<Schema extends z.ZodType>(schema: Schema, text: string, request: string): z.output<Schema> {
    try {
      return schema.parse(JSON.parse(text));
    } catch (error) {
      throw this.fault(
        `${request} in a shape that we do not know: ${error instanceof z.ZodError ? z.prettifyError(error) : 'not JSON'}`,
      );
    }
  }

  private fault(what: string): ProjectFault {
    return new ProjectFault(`HyperDX at ${this.apiUrl} answered ${what}`);
  }
}
