import { unescape as decodePath } from 'node:querystring';
import { credentialOf, forwardRequest, keySwappingRoute, throwawayKey } from '#core';
import { API_PATH, INGEST_PATH, OUTPOST_PATH } from '../addresses.ts';
import { cliIdentity, cliProjects } from '../hookdeck-cli.ts';
import { cliKeyOf } from './listen.ts';
import type { Account } from './project-source.ts';
import { refuseLastingChange, withinTurn } from './turn-scope.ts';

/** One trial's turn on a hosted project. */
export interface Turn {
  account: Account;
  origin: string;
  projectId: string;
  keys: { api: string; outpost?: string };
  webhookSecret: string;
  acquiredAt: Date;
}

/** A tenant's token is a real credential, which the service makes on request. */
function withoutTenantToken(text: string): string {
  return text.replace(/("token":\s*"|token=)[\w.-]+/g, (_, start) => start + throwawayKey());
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

  return withinTurn(acquiredAt, async (request) => {
    const path = new URL(request.url).pathname;
    if (path === `${INGEST_PATH}/v1/publish`)
      return keySwappingRoute({ ...ingest, key: account.apiKey, sandboxKey: keys.api }).routes(request);
    if (path.startsWith(`${INGEST_PATH}/`)) return forwardRequest(request, ingest);
    if (path.startsWith(`${OUTPOST_PATH}/`) && outpostApiKey) {
      const masking = /\/(token|portal)\/*$/i.test(decodePath(path)) && { rewrite: withoutTenantToken };
      return keySwappingRoute({ ...outpost, ...masking, key: outpostApiKey }).routes(request);
    }
    if (path === `${API_PATH}/openapi`) return forwardRequest(request, gateway);
    if (credentialOf(request.headers.get('authorization')) === keys.api) {
      // Signing in upstream would hand the sandbox a real key, however the path is spelt.
      if (/cli-auth/i.test(decodePath(path))) return Response.json(cliIdentity(keys.api, projectId));
      if (path === `${API_PATH}/teams`) return Response.json(cliProjects(projectId));
      if (path === `${API_PATH}/cli-sessions`)
        return keySwappingRoute({ ...gateway, key: await cliKeyOf(account) }).routes(request);
    }
    return refuseLastingChange(request) ?? keySwappingRoute(gateway).routes(request);
  });
}
