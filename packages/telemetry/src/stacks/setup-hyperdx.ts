import { execFileSync } from 'node:child_process';
import { z } from 'zod';
import { ConfigError, type McpServerSpec, messageOf, registerSecret } from '#core';
import { HyperdxClient } from './hyperdx-client.ts';
import { logSource, metricSource, SOURCE_PREFIX, traceSource } from './hyperdx-sources.ts';
import { SERVER_DATABASE } from './place-name.ts';
import { type AddressHints, addressesOf } from './stack-addresses.ts';
import { type Configured, configuredServer } from './stacks-from.ts';

const CONNECTION_NAME = 'drillbench-clickhouse';
/** For a development stack on this machine, where the account guards nothing. Any other needs the user's own. */
const LOCAL_ACCOUNT = { email: 'eval@drillbench.invalid', password: 'Drillbench-local-1' };
/** They would change the stack for later trials. Dashboards are allowed, since they are removed afterwards. */
const DENIED = ['save_source', 'delete_source', 'save_alert', 'save_saved_search', 'save_webhook', 'delete_webhook'];

const idSchema = z
  .object({ id: z.string().optional(), _id: z.string().optional(), name: z.string().optional() })
  .transform(({ id, _id, name = '' }) => ({ id: id ?? _id ?? '', name }))
  .refine(({ id }) => id !== '', 'it has no id');

export interface SetupRequest extends AddressHints {
  /** The entry under `mcps`. Give a second stack a name of its own. */
  name?: string;
  resetSources?: boolean;
  /** Tests what is configured, and changes nothing. */
  check?: boolean;
  config?: Configured & { mcps?: (McpServerSpec & Configured)[] };
}

export interface SetupResult {
  /** To lay over `eval.config.json`. It holds an access key, so do not print it. */
  change?: Record<string, unknown>;
  steps: { name: string; ok: boolean; detail: string }[];
}

async function logIn(apiUrl: string, env: SetupRequest['env']): Promise<HyperdxClient> {
  const own =
    env.HDX_EVAL_EMAIL && env.HDX_EVAL_PASSWORD
      ? { email: env.HDX_EVAL_EMAIL, password: env.HDX_EVAL_PASSWORD }
      : undefined;
  const remedy = 'set HDX_EVAL_EMAIL and HDX_EVAL_PASSWORD to an account on it';
  registerSecret(own?.password);
  if (!own && !/^(localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(apiUrl).hostname)) {
    throw new ConfigError(`HyperDX at ${apiUrl} is not on this machine; ${remedy}`);
  }
  const account = own ?? LOCAL_ACCOUNT;
  const stranger = new HyperdxClient(apiUrl);
  const registered = await stranger.send('POST', '/register/password', {
    ...account,
    confirmPassword: account.password,
  });
  if (!registered.ok && registered.status !== 409) {
    throw new ConfigError(
      `HyperDX at ${apiUrl} refused to register ${account.email} (${registered.status}): ${(await registered.text()).slice(0, 300)}`,
    );
  }
  const login = await stranger.send('POST', '/login/password', account);
  const cookie = login.headers
    .getSetCookie()
    .map((line) => line.split(';')[0])
    .join('; ');
  if (login.status >= 400 || cookie === '' || login.headers.get('location')?.includes('err=')) {
    throw new ConfigError(`HyperDX at ${apiUrl} did not let ${account.email} log in; ${remedy}`);
  }
  return new HyperdxClient(apiUrl, { cookie });
}

/** Makes a HyperDX ready for trials: an account, a connection and three sources, each reused if it is there. */
export async function setupHyperdx(request: SetupRequest): Promise<SetupResult> {
  const { name = 'hyperdx', config = {}, env } = request;
  const entry = config.mcps?.find((server) => server.name === name);
  if (request.check) return { steps: await checkStacks(config) };
  const { apiUrl, server } = addressesOf(request, entry?.hyperdxApi ? entry : config);
  if (server.database)
    throw new ConfigError(
      `--ch-url names a database; leave it out, since the config's tables go in ${SERVER_DATABASE}`,
    );
  const client = await logIn(apiUrl, env);
  const { accessKey } = await client.json(z.object({ accessKey: z.string() }), 'GET', '/me');
  registerSecret(accessKey);

  const steps: SetupResult['steps'] = [];
  const ensure = async (path: string, wanted: { name: string }): Promise<string> => {
    const found = (await client.json(z.array(idSchema), 'GET', path)).find((one) => one.name === wanted.name);
    const { id } = found ?? (await client.json(idSchema, 'POST', path, wanted));
    steps.push({ name: wanted.name, ok: true, detail: found ? 'already there' : 'created' });
    return id;
  };
  const { username = 'default', password = '' } = server;
  const connection = { name: CONNECTION_NAME, host: server.url, username, password };
  const home = { connection: await ensure('/connections', connection), database: SERVER_DATABASE };
  for (const source of request.resetSources ? await client.json(z.array(idSchema), 'GET', '/sources') : []) {
    if (source.name.startsWith(SOURCE_PREFIX)) await client.text('DELETE', `/sources/${source.id}`);
  }
  await ensure('/sources', traceSource(home));
  await ensure('/sources', metricSource(home, await ensure('/sources', logSource(home))));

  const { protocol, hostname, port } = new URL(server.url);
  const secure = protocol === 'https:';
  const stack = {
    clickhouse: {
      host: secure ? `https://${hostname}` : hostname,
      port: port || (secure ? '443' : '80'),
      user: username,
      password,
    },
    hyperdxApi: { apiUrl, accessKey, connectionId: home.connection },
  };
  const fresh = {
    label: 'HyperDX',
    toolPattern: `mcp__${name}__*`,
    brandTerms: ['HyperDX', 'ClickStack'],
    deniedTools: DENIED.map((tool) => `mcp__${name}__clickstack_${tool}`),
  };
  const hasKey = entry?.type === 'http' && Object.keys(entry.headers ?? {}).find((key) => /^authorization$/i.test(key));
  const reach = { type: 'http', url: `${apiUrl}/mcp`, headers: { [hasKey || 'Authorization']: `Bearer ${accessKey}` } };
  const first = config.hyperdxApi === undefined || config.hyperdxApi.apiUrl === apiUrl;
  return {
    steps,
    change: { mcps: { [name]: { ...(entry ? {} : fresh), ...reach, ...stack } }, ...(first ? stack : {}) },
  };
}

async function checkStacks(config: NonNullable<SetupRequest['config']>): Promise<SetupResult['steps']> {
  const probes = new Map<string, () => Promise<unknown>>();
  for (const { clickhouse, hyperdxApi } of [config, ...(config.mcps ?? [])]) {
    const server = clickhouse && configuredServer(clickhouse);
    if (server) {
      const { ServerEngine } = await import('./server-engine.ts');
      probes.set(`ClickHouse at ${server.url}`, () => new ServerEngine({ ...server, database: 'system' }).open());
    }
    if (hyperdxApi) {
      const hello = {
        protocolVersion: '2025-03-26',
        capabilities: {},
        clientInfo: { name: 'drillbench', version: '1' },
      };
      probes.set(`HyperDX MCP at ${hyperdxApi.apiUrl}`, () =>
        HyperdxClient.withKey(hyperdxApi).rpc(z.object({}), 'initialize', hello),
      );
    }
  }
  if (probes.size === 0)
    throw new ConfigError('eval.config.json names no HyperDX or ClickHouse; run setup-hyperdx without --check first');
  for (const server of config.mcps ?? []) {
    if (server.type !== 'stdio' || !/^uvx?$/.test(server.command)) continue;
    probes.set(`${server.command} is installed`, async () =>
      execFileSync(server.command, ['--version'], { stdio: 'ignore' }),
    );
  }
  const steps = [...probes].map(([name, probe]) =>
    probe().then(
      () => ({ name, ok: true, detail: 'answers' }),
      (error: Error) => ({ name, ok: false, detail: messageOf(error) }),
    ),
  );
  return Promise.all(steps);
}
