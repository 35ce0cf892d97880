import { ConfigError, registerSecret } from '#core';
import type { ClickHouseServer, HyperdxApi, Stack } from '../options.ts';

/** `clickhouse` as `eval.config.json` has it. */
export interface ConfiguredClickHouse {
  host: string;
  port: string;
  user: string;
  password: string;
}

export interface Configured {
  clickhouse?: ConfiguredClickHouse;
  hyperdxApi?: HyperdxApi;
}

export interface StackSettings {
  chUrl?: string;
  chPort?: number;
  config?: Configured & { mcps?: (Configured & { name: string })[] };
}

/** Reads a server's URL, with any credentials and database in it. */
export function serverAt(text: string, where: string): ClickHouseServer {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new ConfigError(`${where} is not an HTTP address; write it as http://user:password@localhost:8123`);
  }
  const [username, password, database] = [url.username, url.password, url.pathname.slice(1)].map(
    (part) => decodeURIComponent(part.replace(/%(?![\da-f]{2})/gi, '%25')) || undefined,
  );
  registerSecret(password);
  return { url: url.origin, username, password, database };
}

export function configuredServer({ host, port, user, password }: ConfiguredClickHouse): ClickHouseServer {
  const scheme = host.includes('://') ? '' : `http${port === '8443' || port === '443' ? 's' : ''}://`;
  return { ...serverAt(`${scheme}${host}:${port}`, 'clickhouse.host'), username: user, password };
}

/** The fixed databases that flags and `eval.config.json` name. A flag wins over the config's own `clickhouse`. */
export function stacksFrom({ chUrl, chPort, config = {} }: StackSettings): Stack[] {
  if (chUrl !== undefined && chPort !== undefined) {
    throw new ConfigError('--ch-url and --ch-port name two databases; give one of them');
  }
  const configured = config.clickhouse && configuredServer(config.clickhouse);
  const flagged = chUrl === undefined ? undefined : serverAt(chUrl, '--ch-url');
  const { username, password } = configured ?? {};
  // The config's password goes only to the server that it was written for.
  const signed =
    flagged && flagged.url === configured?.url && !flagged.username ? { ...flagged, username, password } : flagged;
  const shared: Stack =
    chPort === undefined ? { clickhouse: signed ?? configured } : { embedded: { port: chPort, username, password } };
  const own = (config.mcps ?? []).flatMap(({ name, clickhouse, hyperdxApi }): Stack[] => {
    if (!clickhouse && !hyperdxApi) return [];
    return [
      { ...(clickhouse ? { clickhouse: configuredServer(clickhouse) } : shared), hyperdx: hyperdxApi, servers: [name] },
    ];
  });
  return shared.clickhouse || shared.embedded || config.hyperdxApi
    ? [{ ...shared, hyperdx: config.hyperdxApi }, ...own]
    : own;
}
