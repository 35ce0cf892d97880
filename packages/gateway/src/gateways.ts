import { allOrProblems, type Gateways } from '#core';
import type { Variables } from './mcp/expand.ts';
import type { UserServers } from './mcp/user-servers.ts';
import { checkKeys } from './model/check-keys.ts';
import { probeModels, reviewModel } from './model/check-models.ts';
import { Providers, type ProvidersOptions } from './model/providers.ts';
import { openGateway } from './open-gateway.ts';
import { type Network, systemNetwork } from './web/web-access.ts';

const SERVER_START_MS = 30_000;

export interface GatewaysOptions extends ProvidersOptions {
  /** The host's variables, which MCP servers inherit and refer to. The default is this process's. */
  env?: Variables;
  /** How long an MCP server has to start and list its tools. */
  serverStartMs?: number;
  network?: Network;
}

export function startGateways(options: GatewaysOptions): Gateways {
  const { env = process.env, network = systemNetwork, serverStartMs: startMs = SERVER_START_MS } = options;
  const providers = new Providers(options);
  let signed: Promise<unknown> | undefined;
  let loaded: Promise<UserServers> | undefined;
  // A batch that uses only its project's own tools never loads the MCP SDK.
  const userServers = (): Promise<UserServers> => {
    loaded ??= import('./mcp/user-servers.ts').then(({ UserServers }) => new UserServers({ env, network, startMs }));
    return loaded;
  };

  return {
    async preflight({ models, servers }) {
      const distinct = new Map(servers.map((spec) => [JSON.stringify(spec), spec]));
      await allOrProblems([
        ...models.map((model) => reviewModel(providers, model)),
        ...[...distinct.values()].map(async (spec) => {
          if (spec.type !== 'project') await (await userServers()).probe(spec);
        }),
      ]);
      await probeModels(providers, models);
    },
    isSubscription({ provider }) {
      const upstream = providers.upstream(provider);
      return !('missing' in upstream) && upstream.subscription === true;
    },
    checkKeys: () => checkKeys(providers),
    async open(request) {
      // A command chooses its own model, so no preflight has run the helpers, and their tokens could not yet be masked.
      if (request.model === 'any') {
        signed ??= Promise.allSettled(Object.values(options.upstreams).map((to) => 'headers' in to && to.headers()));
        await signed;
      }
      return openGateway(request, { providers, userServers, network });
    },
    halted(model) {
      if (model === null) return undefined;
      const [anyRefusal] = providers.refusals.values();
      return (model === 'any' ? anyRefusal : providers.refusals.get(model.provider)) ?? providers.ledger.capReached();
    },
    spentUsd: () => providers.ledger.spentUsd,
    async [Symbol.asyncDispose]() {
      await Promise.all([providers.close(), loaded?.then((started) => started.close())]);
    },
  };
}
