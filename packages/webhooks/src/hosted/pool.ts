import { ConfigError, holdsCredential, type LeasedPool, leasedPool, registerSecret } from '#core';
import { type ApiClient, ApiError, createClient } from '../client.ts';
import { type GatewayContents, recordGateway, resetGateway } from './gateway-contents.ts';
import { type OutpostContents, recordOutpost, resetOutpost } from './outpost-contents.ts';
import type { Account } from './project-source.ts';

const SECRET_FIELD = /(secret|secret_key|api_key|integration_key|routing_key|token|password)$/i;

interface Contents {
  gateway: GatewayContents;
  outpost?: OutpostContents;
}

export function gatewayClient({ baseUrl, apiKey, fetch }: Account): ApiClient {
  return createClient(baseUrl, apiKey, fetch);
}

function outpostClient({ outpostBaseUrl, outpostApiKey, fetch }: Account): ApiClient | undefined {
  return outpostApiKey ? createClient(outpostBaseUrl, outpostApiKey, fetch) : undefined;
}

function namingKey(variable: string): (error: unknown) => never {
  return (error) => {
    if (!(error instanceof ApiError) || error.status !== 401) throw error;
    throw new ConfigError(`hookdeckRuntime: the service refused the key; check ${variable}`);
  };
}

async function read(account: Account): Promise<Contents> {
  const gateway = await recordGateway(gatewayClient(account)).catch(namingKey('HOOKDECK_API_KEY'));
  const client = outpostClient(account);
  const outpost = client && (await recordOutpost(client).catch(namingKey('OUTPOST_API_KEY')));
  return { gateway, outpost };
}

async function record(account: Account): Promise<Contents> {
  const contents = await read(account);
  const { gateway, outpost } = contents;
  const inUse = {
    connections: gateway.connections?.length,
    'Outpost destinations': Object.values(outpost?.destinations ?? {}).flat().length,
  };
  for (const [what, count] of Object.entries(account.disposable ? {} : inUse)) {
    if (!count) continue;
    throw new ConfigError(
      `hookdeckRuntime: the hosted project already has ${what} (${count}), which an agent could change or delete; ` +
        'use an empty project, or pass `disposable: true` to FixedProjectSource',
    );
  }
  // The API shows these to any holder of the key, so they must be masked on the way to a sandbox.
  JSON.stringify(contents, (field, value) => {
    if (typeof value === 'string' && SECRET_FIELD.test(field)) registerSecret(value);
    return value;
  });
  for (const { env } of gateway.transformations ?? []) {
    for (const [name, value] of Object.entries(Object(env)))
      if (holdsCredential(name, String(value))) registerSecret(String(value));
  }
  return contents;
}

async function reset(account: Account, contents: Contents): Promise<void> {
  await resetGateway(gatewayClient(account), contents.gateway);
  if (!contents.outpost) return;
  const outpost = outpostClient(account);
  if (!outpost) throw new Error('an earlier run used Outpost, and OUTPOST_API_KEY is no longer set');
  await resetOutpost(outpost, contents.outpost);
}

async function changedSince(account: Account, time: Date): Promise<string[]> {
  const { gateway, outpost } = await read(account);
  const rows = [
    ...Object.values(gateway),
    outpost?.tenants ?? [],
    ...Object.values(outpost?.destinations ?? {}),
  ].flat();
  return rows
    .filter(({ created_at, updated_at }) => new Date(String(updated_at ?? created_at)) > time)
    .map(({ id, name }) => String(name ?? id));
}

export function hostedPool(members: Account[]): LeasedPool<Account, Contents> {
  return leasedPool({
    members,
    // Two experiments with gateway projects of their own may still share the Outpost of `OUTPOST_API_KEY`.
    identify: ({ baseUrl, apiKey, outpostBaseUrl, outpostApiKey }) => [
      `${baseUrl} ${apiKey}`,
      ...(outpostApiKey ? [`${outpostBaseUrl} ${outpostApiKey}`] : []),
    ],
    recordPath: ({ snapshotPath }) => snapshotPath,
    record,
    reset,
    changedSince,
  });
}
