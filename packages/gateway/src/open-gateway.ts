import { type Gateway, type GatewayRequest, type Project, UNKNOWN_USAGE } from '#core';
import { Refusal } from './exchange.ts';
import { listen } from './listener.ts';
import type { Backend } from './mcp/backend.ts';
import { serveMcp } from './mcp/endpoint.ts';
import { projectBackend } from './mcp/project-backend.ts';
import { describeServer, withToolLists } from './mcp/tool-filter.ts';
import { serveProject, upgradeProject } from './project-routes.ts';
import { Trial } from './trial.ts';

export async function openGateway(request: GatewayRequest): Promise<Gateway> {
  const trial = new Trial(request);
  const backends = new Map<string, Backend>();
  let project: Project | undefined;
  let hostIsInside = false;

  const listener = await listen({
    async request(exchange, inside) {
      const url = exchange.request.url ?? '';
      if (!url.startsWith('/')) throw new Refusal(403, 'The web is closed.');
      if (!url.startsWith('/_gateway/')) {
        return serveProject(trial, project, exchange, {
          origin,
          inside: inside || hostIsInside,
          hostServers: new Set(),
        });
      }
      const [, token, encoded = ''] = /^\/_gateway\/mcp\/([^/]+)\/([^/?]+)/.exec(url) ?? [];
      const name = decodeURIComponent(encoded);
      const backend = backends.get(name);
      if (!trial.accepts(token) || !backend) throw new Refusal(404, 'The gateway has no such route.');
      return serveMcp({ trial, name, backend }, exchange);
    },
    upgrade: (handshake, inside) => upgradeProject(trial, project, handshake, inside || hostIsInside),
    tunnel: () => Promise.reject(new Refusal(403, 'The web is closed.')),
  });
  const origin: string = `http://127.0.0.1:${listener.port}`;

  return {
    origin,
    port: listener.port,
    accept: listener.accept,
    stopped: trial.stopped,
    outageMs: () => 0,
    mount(mounted) {
      project = mounted;
    },
    async connect(servers, sandbox) {
      hostIsInside = sandbox?.kind === 'none';
      for (const spec of servers) {
        const server = spec.type === 'project' ? project?.toolServers?.[spec.name] : undefined;
        if (!server) throw new Error(`${describeServer(spec)} is not one of the project's`);
        backends.set(spec.name, withToolLists(projectBackend(server), spec));
      }
      const own = `${origin}/_gateway`;
      return {
        apiKey: trial.token,
        baseUrls: { anthropic: `${own}/anthropic`, openai: `${own}/openai/v1`, local: `${own}/local/v1` },
        mcpUrls: Object.fromEntries(
          servers.map(({ name }) => [name, `${own}/mcp/${trial.token}/${encodeURIComponent(name)}`]),
        ),
        variables: {},
      };
    },
    async finish() {
      trial.finished = true;
      trial.journal.close();
      const { modelCalls, toolCalls, httpCalls } = trial.journal;
      return { modelCalls, toolCalls, httpCalls, usage: UNKNOWN_USAGE, stop: trial.stop };
    },
    async [Symbol.asyncDispose]() {
      listener.close();
    },
  };
}
