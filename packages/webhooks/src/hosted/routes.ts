import { unescape as decodePath } from 'node:querystring';
import { credentialOf, forwardRequest, keySwappingRoute } from '#core';
import { API_PATH, INGEST_PATH, OUTPOST_PATH } from '../addresses.ts';
import { cliIdentity, cliProjects } from '../hookdeck-cli.ts';
import { cliKeyOf } from './listen.ts';
import type { Account } from './project-source.ts';

/** One trial's turn on a hosted project. */
export interface Turn {
  account: Account;
  origin: string;
  projectId: string;
  keys: { api: string; outpost?: string };
  webhookSecret: string;
  acquiredAt: Date;
}

const HISTORY = [
  { lists: new RegExp(`^${API_PATH}/(events|requests|attempts|issues|issues/count)/?$`), since: 'created_at[gte]' },
  { lists: new RegExp(`^${OUTPOST_PATH}/(events|attempts|tenants/.+/attempts)/?$`), since: 'time[gte]' },
];

/** History cannot be deleted, so lists are cut off at the start of the turn. Neither agent nor scorer sees earlier trials. */
function scoped(request: Request, acquiredAt: Date): Request {
  const url = new URL(request.url);
  const since = HISTORY.find(({ lists }) => lists.test(url.pathname))?.since;
  if (request.method !== 'GET' || !since || new Date(url.searchParams.get(since) ?? 0) > acquiredAt) return request;
  // One event's attempts need no cut-off, and the service may know no other filter for them.
  if (url.pathname === `${API_PATH}/attempts` && url.searchParams.has('event_id')) return request;
  url.searchParams.set(since, acquiredAt.toISOString());
  return new Request(url, request);
}

/** Answers the same paths as the embedded project, from the service. */
export function hostedRoutes({
  account,
  origin,
  projectId,
  keys,
  acquiredAt,
}: Turn): (request: Request) => Promise<Response> {
  const { baseUrl, ingestUrl, outpostApiKey, fetch } = account;
  const rewrite = (text: string): string => text.replaceAll(`${ingestUrl}/`, `${origin}${INGEST_PATH}/`);
  const gateway = { path: API_PATH, upstream: baseUrl, key: account.apiKey, sandboxKey: keys.api, fetch, rewrite };
  const ingest = { path: INGEST_PATH, upstream: ingestUrl };
  const outpost = { path: OUTPOST_PATH, upstream: account.outpostBaseUrl, sandboxKey: keys.outpost, fetch };

  return async (incoming) => {
    const request = scoped(incoming, acquiredAt);
    const path = new URL(request.url).pathname;
    if (path === `${INGEST_PATH}/v1/publish`)
      return keySwappingRoute({ ...ingest, key: account.apiKey, sandboxKey: keys.api }).routes(request);
    if (path.startsWith(`${INGEST_PATH}/`)) return forwardRequest(request, ingest);
    if (path.startsWith(`${OUTPOST_PATH}/`) && outpostApiKey)
      return keySwappingRoute({ ...outpost, key: outpostApiKey }).routes(request);
    if (path === `${API_PATH}/openapi`) return forwardRequest(request, gateway);
    if (credentialOf(request.headers.get('authorization')) === keys.api) {
      // Signing in upstream would hand the sandbox a real key, however the path is spelt.
      if (/cli-auth/i.test(decodePath(path))) return Response.json(cliIdentity(keys.api, projectId));
      if (path === `${API_PATH}/teams`) return Response.json(cliProjects(projectId));
      if (path === `${API_PATH}/cli-sessions`)
        return keySwappingRoute({ ...gateway, key: await cliKeyOf(account) }).routes(request);
    }
    return keySwappingRoute(gateway).routes(request);
  };
}
