import {
  allOrProblems,
  ConfigError,
  type Gateway,
  type GatewayRequest,
  type McpServerSpec,
  MODEL_PROVIDERS,
  type Project,
  type Sandbox,
  suggest,
} from '#core';
import { type Exchange, Refusal } from './exchange.ts';
import { listen } from './listener.ts';
import type { Backend } from './mcp/backend.ts';
import { serveMcp } from './mcp/endpoint.ts';
import { projectBackend } from './mcp/project-backend.ts';
import { describeServer, withToolLists } from './mcp/tool-filter.ts';
import type { UserServers } from './mcp/user-servers.ts';
import { watchedBy } from './mcp/watched-backend.ts';
import { totalUsage } from './model/ledger.ts';
import { ModelDoor } from './model/model-door.ts';
import type { Providers } from './model/providers.ts';
import { serveProject, upgradeProject } from './project-routes.ts';
import { Trial } from './trial.ts';
import { proxyRequest, proxyTunnel, proxyVariables } from './web/proxy.ts';
import type { Network } from './web/web-access.ts';

const OWN = '/_gateway/';
const MODEL_PATHS = {
  anthropic: `${OWN}anthropic`,
  openai: `${OWN}openai/v1`,
  local: `${OWN}local/v1`,
  vercel: `${OWN}vercel/v1`,
};

interface Shared {
  providers: Providers;
  userServers(): Promise<UserServers>;
  network: Network;
}

export async function openGateway(
  request: GatewayRequest,
  { providers, userServers, network }: Shared,
): Promise<Gateway> {
  const trial = new Trial(request);
  const models = new ModelDoor(trial, providers);
  const servers = new Map<string, { name: string; backend: Backend }>();
  const hostServers = new Set<string>();
  const opening: Promise<Backend>[] = [];
  let project: Project | undefined;
  let hostIsInside = false;

  const mcpPath = (name: string): string => `${OWN}mcp/${trial.token}/${encodeURIComponent(name)}`;

  async function route(exchange: Exchange, inside: boolean): Promise<void> {
    const { request: incoming } = exchange;
    // A client that ignores NO_PROXY names our own origin in full.
    if (incoming.url?.startsWith(`${origin}/`)) incoming.url = incoming.url.slice(origin.length);
    const { url = '' } = incoming;
    if (!url.startsWith('/')) return proxyRequest(trial, network, exchange, inside);
    if (!url.startsWith(OWN))
      return serveProject(trial, project, exchange, { origin, inside: inside || hostIsInside, hostServers });
    const provider = MODEL_PROVIDERS.find((known) => url.startsWith(`${MODEL_PATHS[known]}/`));
    if (provider) return models.serve(provider, url.slice(MODEL_PATHS[provider].length), exchange);
    const [, token, name = ''] = /^mcp\/([^/]+)\/([^/?]+)/.exec(url.slice(OWN.length)) ?? [];
    const server = servers.get(name);
    if (!trial.accepts(token) || !server) throw new Refusal(404, 'The gateway has no such route.');
    return serveMcp({ trial, ...server }, exchange);
  }

  async function backendFor(spec: McpServerSpec, sandbox: Sandbox | undefined): Promise<Backend> {
    if (spec.type !== 'project') {
      hostServers.add(spec.name);
      const backend = await (await userServers()).connect(spec, {
        trial,
        project,
        sandbox,
        proxyVariables: proxyVariables(trial, port),
      });
      return watchedBy(project, spec.name, backend);
    }
    const offered = project?.toolServers ?? {};
    const server = offered[spec.name];
    if (server) return projectBackend(server);
    throw new ConfigError(
      `${describeServer(spec)} is not one of the project's; ${suggest(spec.name, Object.keys(offered))}`,
    );
  }

  const { port, accept, close } = await listen({
    request: route,
    tunnel: (handshake, inside) => proxyTunnel(trial, network, handshake, inside),
    async upgrade(handshake, inside) {
      // Codex tries a WebSocket first, and on this status falls back to HTTP at once.
      if (handshake[0].url?.startsWith(OWN)) throw new Refusal(426, 'Use HTTP.');
      await upgradeProject(trial, project, handshake, inside || hostIsInside);
    },
  });
  const origin: string = `http://127.0.0.1:${port}`;

  return {
    origin,
    port,
    accept,
    stopped: trial.stopped,
    outageMs: () => models.outage.ms,
    onModelRequest: (listener) => void models.listeners.add(listener),
    mount(mounted) {
      project = mounted;
    },
    async connect(specs, sandbox) {
      await allOrProblems(
        specs.map(async (spec) => {
          const backend = backendFor(spec, sandbox);
          opening.push(backend);
          servers.set(encodeURIComponent(spec.name), { name: spec.name, backend: withToolLists(await backend, spec) });
        }),
      );
      hostIsInside = sandbox?.kind === 'none';
      const { anthropic, openai, local, vercel } = MODEL_PATHS;
      return {
        apiKey: trial.token,
        baseUrls: {
          anthropic: origin + anthropic,
          openai: origin + openai,
          local: origin + local,
          vercel: origin + vercel,
        },
        mcpUrls: Object.fromEntries(specs.map(({ name }) => [name, origin + mcpPath(name)])),
        variables: proxyVariables(trial, port),
      };
    },
    async finish() {
      trial.finished = true;
      const unrecovered = await models.finish();
      const log = trial.journal.close();
      const usage = totalUsage(log.modelCalls.map((call) => ({ usage: call.usage, failed: call.error !== undefined })));
      return { ...log, usage, stop: trial.stop ?? unrecovered };
    },
    async [Symbol.asyncDispose]() {
      trial.finished = true;
      close();
      await Promise.allSettled([models.finish(), ...opening.map(async (backend) => (await backend).close())]);
    },
  };
}
