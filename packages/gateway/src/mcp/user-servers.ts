import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { ErrorCode } from '@modelcontextprotocol/sdk/types.js';
import {
  ConfigError,
  type HttpServerSpec,
  type Project,
  redact,
  type Sandbox,
  type ServerCommand,
  type StdioServerSpec,
} from '#core';
import { listenOnLoopback } from '../listener.ts';
import type { Trial } from '../trial.ts';
import { isLoopback } from '../web/addresses.ts';
import { type Network, openWeb } from '../web/web-access.ts';
import type { Backend } from './backend.ts';
import { causeOf, clientBackend } from './client-backend.ts';
import { Expander, type Variables } from './expand.ts';
import { inSandbox, onHost, type ServerProcess } from './host-process.ts';
import { type HttpLink, httpBackend } from './http-backend.ts';
import { processTransport } from './process-transport.ts';
import { requireListener, requireProgram } from './signs-of-life.ts';
import { describeServer, withToolLists } from './tool-filter.ts';

const PROBE_MS = 2000;
const POLL_MS = 100;
const PER_TRIAL_PORT = /\$\{PORT\}/;

/** The trial that a server is for. */
export interface ServerUser {
  trial: Trial;
  project: Project | undefined;
  sandbox: Sandbox | undefined;
  proxyVariables: Record<string, string>;
}

export interface UserServerOptions {
  env: Variables;
  network: Network;
  /** How long a server has to start and list its tools. */
  startMs: number;
}

type UserServerSpec = StdioServerSpec | HttpServerSpec;

/** The MCP servers of a batch that are programs or URLs, and not a provider's own. */
export class UserServers {
  readonly #options: UserServerOptions;
  /** HTTP servers started once for the batch, by URL. */
  readonly #shared = new Map<string, ServerProcess>();

  constructor(options: UserServerOptions) {
    this.#options = options;
  }

  /** Checks a server before any trial, as far as it can be checked without a project. */
  async probe(spec: UserServerSpec): Promise<void> {
    if (spec.type === 'http') checkStart(spec);
    if (spec.type === 'stdio' ? spec.runIn === 'sandbox' : spec.untrusted) return;
    const start = spec.type === 'stdio' ? spec : spec.start;
    const expander = this.#expander(undefined, true, spec.type === 'http' && isPerTrial(spec) ? { PORT: '0' } : {});
    const command = start && expander.command(start);
    const { url } = spec.type === 'http' ? expander.record({ ...spec.headers, url: spec.url }) : { url: undefined };
    if (expander.missing.size > 0) {
      if (command) requireProgram(spec, command, this.#options.env);
      else if (url) await requireListener(spec, url);
      return;
    }
    const backend = await this.connect(spec, undefined);
    try {
      withToolLists(backend, spec);
    } finally {
      await backend.close();
    }
  }

  async connect(spec: UserServerSpec, user: ServerUser | undefined): Promise<Backend> {
    try {
      return await (spec.type === 'stdio' ? this.#stdio(spec, user) : this.#http(spec, user));
    } catch (error) {
      if (error instanceof ConfigError) throw error;
      const remedy =
        spec.type === 'stdio' || spec.start ? 'check its command by hand' : 'start it, or check its url and headers';
      throw new ConfigError(redact(`${describeServer(spec)} did not list its tools: ${causeOf(error)}; ${remedy}`));
    }
  }

  async close(): Promise<void> {
    await Promise.all([...this.#shared.values()].map((server) => server.stop()));
    this.#shared.clear();
  }

  #link({ name }: UserServerSpec, user: ServerUser | undefined) {
    return {
      label: `MCP server "${name}"`,
      trace: user?.trial.request.trace,
      timeoutMs: this.#options.startMs,
      onLost: (message: string) => user?.trial.end({ reason: 'fault', message }),
    };
  }

  #expander(user: ServerUser | undefined, trusted: boolean, more: Variables = {}): Expander {
    const { variables, hostVariables } = user?.project ?? {};
    return trusted
      ? new Expander({ ...variables, ...hostVariables, ...more }, this.#options.env)
      : new Expander({ ...variables }, undefined);
  }

  async #stdio(spec: StdioServerSpec, user: ServerUser | undefined): Promise<Backend> {
    const inside = spec.runIn === 'sandbox';
    const expander = this.#expander(user, !inside);
    const command = expander.command(spec);
    if (!inside) expander.check(spec);
    const server = inside ? startInside(command, user) : onHost(command, this.#options.env, 'stdio');
    const link = { ...this.#link(spec, user), ...processTransport(server), ended: server.ended };
    return clientBackend(link).catch(async (error) => {
      await server.stop();
      throw Object(error).code === ErrorCode.ConnectionClosed ? new Error(`it ${await server.ended}`) : error;
    });
  }

  async #http(spec: HttpServerSpec, user: ServerUser | undefined): Promise<Backend> {
    checkStart(spec);
    const { env, network } = this.#options;
    const own = isPerTrial(spec);
    const port: Record<string, string> = own ? { PORT: String(await freePort()) } : {};
    const expander = this.#expander(user, !spec.untrusted, port);
    const command = spec.start && expander.command(spec.start);
    const commandUsesProject = expander.usedProject;
    const [address, headers] = [expander.text(spec.url), expander.record(spec.headers)];
    if (!spec.untrusted) expander.check(spec);
    const link: HttpLink = { ...this.#link(spec, user), ...withoutUserInfo(new URL(address), headers) };

    if (spec.untrusted && user) {
      return httpBackend({ ...link, dial: (host, hostPort) => openWeb(user.trial.request, network, host, hostPort) });
    }
    if (!command) return httpBackend(link);
    if (own) {
      const server = onHost({ ...command, env: { ...port, ...command.env } }, env, 'http');
      const backend = await awaitServer(server, { ...link, ended: server.ended });
      return { ...backend, close: () => backend.close().finally(server.stop) };
    }
    if (commandUsesProject)
      throw new ConfigError(
        `${describeServer(spec)} is started once, so its command cannot use a trial's variables; put \${PORT} in its url`,
      );
    return httpBackend({ ...link, timeoutMs: PROBE_MS }).catch(() =>
      awaitServer(this.#startShared(link.url, command), link),
    );
  }

  #startShared({ href }: URL, command: ServerCommand): ServerProcess {
    const running = this.#shared.get(href);
    if (running) return running;
    const server = onHost(command, this.#options.env, 'http');
    this.#shared.set(href, server);
    // One that dies is started again by the next trial that needs it.
    void server.ended.then(() => {
      this.#shared.delete(href);
      return server.stop();
    });
    return server;
  }
}

function checkStart(spec: HttpServerSpec): void {
  if (!spec.start) return;
  const wrong = (what: string) => new ConfigError(`${describeServer(spec)} ${what}`);
  if (spec.untrusted)
    throw wrong('comes from a workdir, so it cannot start a command on the host; make it a stdio server');
  const url = spec.url.replace(/\$\{[^}]*\}/g, '1');
  if (URL.canParse(url) && !isLoopback(new URL(url).hostname)) {
    throw wrong('has a command, so its url must be on localhost or a loopback address');
  }
}

function isPerTrial({ start, url }: HttpServerSpec): boolean {
  return start !== undefined && PER_TRIAL_PORT.test(url);
}

function startInside(
  { command, args = [], env, cwd = '.' }: ServerCommand,
  user: ServerUser | undefined,
): ServerProcess {
  if (!user?.sandbox) throw new Error('it runs in a sandbox, and there is none');
  const argv = ['sh', '-c', 'cd "$0" && exec "$@"', cwd, command, ...args];
  return inSandbox(user.sandbox.spawn(argv, { env: { ...user.proxyVariables, ...env } }));
}

/** `fetch` takes no user or password in a URL, so they move to a header. */
function withoutUserInfo(url: URL, headers: Record<string, string>): Pick<HttpLink, 'url' | 'headers'> {
  if (!url.username && !url.password) return { url, headers };
  const authorization = `Basic ${Buffer.from(decodeURIComponent(`${url.username}:${url.password}`)).toString('base64')}`;
  return { url: new URL(url.origin + url.pathname + url.search), headers: { authorization, ...headers } };
}

async function freePort(): Promise<number> {
  const holder = createServer();
  const port = await listenOnLoopback(holder);
  holder.close();
  return port;
}

/** Connects to a server that is starting, and stops it if it never answers. */
async function awaitServer(server: ServerProcess, link: HttpLink): Promise<Backend> {
  const deadline = Date.now() + link.timeoutMs;
  let ending: string | undefined;
  void server.ended.then((how) => {
    ending = how;
  });
  for (;;) {
    try {
      return await httpBackend(link);
    } catch (error) {
      if (ending === undefined && Date.now() < deadline) {
        await sleep(POLL_MS);
        continue;
      }
      const cause =
        ending === undefined ? `no answer in ${link.timeoutMs / 1000} s (${causeOf(error)})` : `it ${ending}`;
      await server.stop();
      throw new Error(cause);
    }
  }
}
