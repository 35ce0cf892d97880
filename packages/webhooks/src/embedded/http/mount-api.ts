import type { Context, Hono } from 'hono';
import { type CallContext, credentialOf, messageOf } from '#core';
import { type Hub, isFull } from '../hub.ts';
import { MAX_API_BODY_BYTES, MAX_PROJECT_BYTES } from '../limits.ts';
import { parseJson, parseQuery, readBody } from '../payloads.ts';
import type { Endpoint } from './endpoint.ts';
import { badRequest, parseInput, Refusal } from './errors.ts';
import { openApiDocument } from './openapi.ts';

export type AppEnv = { Bindings: { hub: Hub; note: CallContext['note'] } };

export function requireKey(request: Request, key: string): void {
  if (credentialOf(request.headers.get('authorization')) === key) return;
  throw new Refusal(401, 'UNAUTHORIZED', 'Send the API key as a Bearer token, or as the user name of Basic auth');
}

export function requireRoom(hub: Hub): void {
  if (isFull(hub))
    throw new Refusal(507, 'PROJECT_FULL', `The project holds its limit of ${MAX_PROJECT_BYTES / 2 ** 20} MiB`);
}

async function jsonBody(hub: Hub, request: Request): Promise<unknown> {
  const { bytes, size } = await readBody(request, MAX_API_BODY_BYTES);
  if (size > MAX_API_BODY_BYTES) {
    throw new Refusal(413, 'PAYLOAD_TOO_LARGE', `The body is over the limit of ${MAX_API_BODY_BYTES / 2 ** 20} MiB`);
  }
  hub.usedBytes += size;
  try {
    return parseJson(bytes.toString() || '{}') ?? {};
  } catch (error) {
    throw badRequest(`The body is not valid JSON: ${messageOf(error)}`);
  }
}

async function answer(each: Endpoint, c: Context<AppEnv>): Promise<Response> {
  const { hub, note } = c.env;
  if (c.req.method !== 'GET') requireRoom(hub);
  const query = parseQuery(new URL(c.req.url).search);
  const ignored = Object.keys(query).filter((name) => !each.query?.includes(name));
  if (ignored.length > 0) note(`the embedded project ignores the query parameters ${ignored.join(', ')} here`);
  const body = each.body && parseInput(each.body, await jsonBody(hub, c.req.raw), 'body');
  const result = await each.run({ hub, query, body, param: (name) => c.req.param(name) ?? '' });
  return result instanceof Response ? result : Response.json(result, { status: each.status });
}

/** Serves endpoints under a path, behind one of the project's keys, with their OpenAPI document at `/openapi`. */
export function mountApi(
  app: Hono<AppEnv>,
  { path, title, key, endpoints }: { path: string; title: string; key: keyof Hub['keys']; endpoints: Endpoint[] },
): void {
  let document: object | undefined;
  app.on('GET', [`${path}/openapi`, `${path}/openapi.json`], (c) => {
    document ??= openApiDocument(title, endpoints);
    return Response.json({ ...document, servers: [{ url: c.env.hub.origin + path }] });
  });
  for (const each of endpoints) {
    const [method = '', route = ''] = each.route.split(' ');
    app.on(method, path + route, (c) => {
      requireKey(c.req.raw, c.env.hub.keys[key]);
      return answer(each, c);
    });
  }
}
