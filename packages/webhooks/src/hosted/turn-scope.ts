import { API_PATH, OUTPOST_PATH } from '../addresses.ts';
import { parseBody } from '../embedded/payloads.ts';

const HISTORY = [
  { lists: new RegExp(`^${API_PATH}/(events|requests|issues|issues/count)/?$`), since: 'created_at[gte]' },
  { lists: new RegExp(`^${API_PATH}/bulk/(events|requests)/\\w+/plan/?$`), since: 'query[created_at][gte]' },
  { lists: new RegExp(`^${OUTPOST_PATH}/(events|attempts|tenants/.+/attempts)/?$`), since: 'time[gte]' },
];
const ATTEMPTS = new RegExp(`^${API_PATH}/attempts/?$`);
const BULK = new RegExp(`^${API_PATH}/bulk/(events|requests)/\\w+/?$`);
/** What a reset puts back, and history. */
const WRITABLE = new RegExp(
  `^${API_PATH}/(sources|destinations|connections|transformations|issue-triggers|issues|events|requests|bulk|cli-sessions)(/|$)`,
);

type Forward = (request: Request) => Promise<Response>;

const isLater = (time: unknown, than: Date): boolean => new Date(String(time)) > than;
const jsonOf = (text: string): Record<string, unknown> =>
  Object(parseBody(text, { 'content-type': 'application/json' }));

/** A bulk retry would otherwise send the project's earlier webhooks, which may be real ones, to a trial's destinations. */
async function scopedBulk(request: Request, acquiredAt: Date): Promise<Request> {
  const body = jsonOf(await request.text());
  const query = Object(body.query);
  const exact = typeof query.created_at === 'string';
  const range = exact ? { gte: query.created_at, lte: query.created_at } : Object(query.created_at);
  const created_at = isLater(range.gte, acquiredAt) ? range : { ...range, gte: acquiredAt.toISOString() };
  const headers = new Headers(request.headers);
  headers.set('content-type', 'application/json');
  return new Request(request, { headers, body: JSON.stringify({ ...body, query: { ...query, created_at } }) });
}

/** The service has no time filter for attempts, so earlier ones are taken out of its answer. */
async function withoutEarlierAttempts(response: Response, acquiredAt: Date): Promise<Response> {
  const page = jsonOf(await response.clone().text());
  if (!Array.isArray(page.models)) return response;
  const models = page.models.filter(({ created_at }) => !(new Date(created_at) < acquiredAt));
  const { next, ...pagination } = Object(page.pagination);
  const atEnd = models.length < page.models.length && pagination.dir !== 'asc';
  return Response.json({ models, count: models.length, pagination: atEnd ? pagination : { ...pagination, next } });
}

/** History cannot be deleted, so it is cut off at the start of the turn. Neither agent nor scorer meets earlier trials. */
export function withinTurn(acquiredAt: Date, forward: Forward): Forward {
  return async (request) => {
    const url = new URL(request.url);
    if (request.method === 'POST' && BULK.test(url.pathname)) {
      // A body that is no object could not be narrowed, and must not become one that selects everything.
      if (Object.getPrototypeOf(jsonOf(await request.clone().text()).query ?? 0) !== Object.prototype) {
        return Response.json({ code: 'BAD_REQUEST', status: 400, message: 'Send {"query": {…}}' }, { status: 400 });
      }
      return forward(await scopedBulk(request, acquiredAt));
    }
    if (request.method !== 'GET') return forward(request);
    if (ATTEMPTS.test(url.pathname)) return withoutEarlierAttempts(await forward(request), acquiredAt);
    const since = HISTORY.find(({ lists }) => lists.test(url.pathname))?.since;
    if (!since || isLater(url.searchParams.get(since), acquiredAt)) return forward(request);
    url.searchParams.set(since, acquiredAt.toISOString());
    return forward(new Request(url, request));
  };
}

/** Refuses a change to the gateway that would outlast the trial, such as to its notification webhooks or domains. */
export function refuseLastingChange({ method, url }: Request): Response | undefined {
  const { pathname } = new URL(url);
  if (method === 'GET' || method === 'HEAD' || WRITABLE.test(pathname)) return undefined;
  const message = `${method} ${pathname} is not available in this project`;
  return Response.json({ code: 'FORBIDDEN', status: 403, message }, { status: 403 });
}
