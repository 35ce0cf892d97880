import { resolve } from 'node:path';
import { ConfigError, pacedFetch, registerSecret } from '#core';
import { API_PATH } from '../addresses.ts';

/** One hosted project. Only `apiKey` is needed for the real service. */
export interface HostedProjectOptions {
  /** The default, for a pool of one, is `HOOKDECK_API_KEY`. */
  apiKey?: string;
  /** The default, for a pool of one, is `OUTPOST_API_KEY`. Without one, evals that require Outpost are skipped. */
  outpostApiKey?: string;
  /** Allows a project that already has connections or Outpost destinations, which an agent may then change. */
  disposable?: boolean;
  projectId?: string;
  /** Where the project's contents are kept while a trial has it. */
  snapshotPath?: string;
  /** With the version prefix. */
  baseUrl?: string;
  outpostBaseUrl?: string;
  /** What the project's source URLs start with. */
  ingestUrl?: string;
  /** Where `hookdeck listen` connects. */
  websocketUrl?: string;
  /** The default is the service's limit, 240. */
  requestsPerMinute?: number;
}

/** A hosted project with its defaults filled in. */
export interface Account extends HostedProjectOptions {
  apiKey: string;
  baseUrl: string;
  outpostBaseUrl: string;
  ingestUrl: string;
  websocketUrl: string;
  fetch(request: Request): Promise<Response>;
  /** The key that `hookdeck listen` needs, fetched when first wanted. */
  cliKey?: Promise<string>;
}

function accountOf(options: HostedProjectOptions, env: NodeJS.ProcessEnv): Account {
  const apiKey = (options.apiKey || env.HOOKDECK_API_KEY || '').trim();
  const outpostApiKey = (options.outpostApiKey ?? env.OUTPOST_API_KEY)?.trim() || undefined;
  registerSecret(apiKey);
  registerSecret(outpostApiKey);
  return {
    ...options,
    apiKey,
    outpostApiKey,
    baseUrl: options.baseUrl ?? `https://api.hookdeck.com${API_PATH}`,
    outpostBaseUrl: options.outpostBaseUrl ?? `https://api.outpost.hookdeck.com${API_PATH}`,
    ingestUrl: options.ingestUrl ?? 'https://hkdk.events',
    websocketUrl: options.websocketUrl ?? 'wss://ws.hookdeck.com',
    fetch: pacedFetch({ requests: options.requestsPerMinute ?? 240, perMs: 60_000 }),
  };
}

/** The hosted projects that an experiment's trials take turns on. A missing key is no error until a trial is planned. */
export class FixedProjectSource {
  readonly #accounts: Account[];

  constructor(projects: HostedProjectOptions | HostedProjectOptions[] = {}) {
    const list = [projects].flat();
    this.#accounts = list.map((options) => accountOf(options, list.length === 1 ? process.env : {}));
  }

  get hasOutpost(): boolean {
    return this.#accounts.every(({ outpostApiKey }) => outpostApiKey);
  }

  /** Throws a `ConfigError` unless every project has keys of its own. */
  accounts(): Account[] {
    if (this.#accounts.length === 0 || this.#accounts.some(({ apiKey }) => !apiKey)) {
      throw new ConfigError(
        'hookdeckRuntime: a hosted project has no API key; set HOOKDECK_API_KEY or pass apiKey to FixedProjectSource, ' +
          'or remove `runtime` from the experiment to use the embedded project',
      );
    }
    const keys = this.#accounts.flatMap(({ apiKey, outpostApiKey }) =>
      outpostApiKey ? [apiKey, outpostApiKey] : [apiKey],
    );
    if (new Set(keys).size < keys.length) {
      throw new ConfigError(
        'hookdeckRuntime: a key is given twice, so trials would share a project; give each project its own',
      );
    }
    const paths = this.#accounts.flatMap(({ snapshotPath }) => (snapshotPath ? [resolve(snapshotPath)] : []));
    if (new Set(paths).size < paths.length) {
      throw new ConfigError('hookdeckRuntime: a snapshotPath is given twice; give each project its own');
    }
    return this.#accounts;
  }
}
