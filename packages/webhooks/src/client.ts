export type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';

/** Calls an API by a path without the version prefix. It resolves to the parsed JSON, and throws on any status but 2xx. */
export type ApiClient = <Result = unknown>(method: Method, path: string, body?: unknown) => Promise<Result>;

export type Transport = (request: Request) => Response | Promise<Response>;

/** An answer that was not 2xx. */
export class ApiError extends Error {
  override name = 'ApiError';
  readonly status: number;

  constructor(message: string, status: number) {
    super(message);
    this.status = status;
  }
}

export function createClient(baseUrl: string, key: string, transport: Transport = fetch): ApiClient {
  return async (method, path, body) => {
    const response = await transport(
      new Request(baseUrl + path, {
        method,
        headers: { authorization: `Bearer ${key}`, 'content-type': 'application/json' },
        body: body === undefined ? undefined : JSON.stringify(body),
      }),
    );
    const text = await response.text();
    if (!response.ok) {
      throw new ApiError(`${method} ${path} gave ${response.status}: ${text.slice(0, 500)}`, response.status);
    }
    return text === '' ? undefined : JSON.parse(text);
  };
}

/** Resolves to undefined where the API says that there is no such thing. Any other failure still throws. */
export async function unlessMissing<Result>(call: Promise<Result>): Promise<Result | undefined> {
  try {
    return await call;
  } catch (error) {
    if (error instanceof ApiError && (error.status === 404 || error.status === 410)) return undefined;
    throw error;
  }
}

/** Every row of a list, in the API's order (newest first), across all its pages. */
export async function listAll<Row>(api: ApiClient, path: string): Promise<Row[]> {
  const first = `${path}${path.includes('?') ? '&' : '?'}limit=100`;
  const rows: Row[] = [];
  for (let next: string | null | undefined = first; next;) {
    const page: Row[] | { models: Row[]; pagination?: { next?: string | null } } = await api('GET', next);
    if (Array.isArray(page)) return page;
    rows.push(...page.models);
    next = page.pagination?.next && `${first}&next=${encodeURIComponent(page.pagination.next)}`;
  }
  return rows;
}
