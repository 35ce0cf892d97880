import { createServer } from 'node:http';
import { connect, createServer as createTcpServer } from 'node:net';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { onTestFinished } from 'vitest';
import { createGateways, resolveUpstreams } from '#gateway';
import { listenOnLoopback } from '../src/listener.ts';

export const TRACE = { traceId: '0af7651916cd43dd8448eb211c80319c', spanId: 'b7ad6b7169203331', headers: {} };

/** Ends a resource with the test. */
export function kept(resource) {
  onTestFinished(() => resource[Symbol.asyncDispose]());
  return resource;
}

export async function batchOf({ env = {}, providers, localBaseUrl, auth, ...options } = {}) {
  const upstreams = resolveUpstreams({ env, providers, localBaseUrl, auth });
  return kept(
    await createGateways({ upstreams, env: { PATH: process.env.PATH, ...env }, firstRetryMs: 1, ...options }),
  );
}

export async function trialOf(gateways, { project = {}, servers = [], sandbox, ...request } = {}) {
  const defaults = { model: null, maxTurns: 10, allowHosts: [], allowWeb: false, trace: TRACE };
  const gateway = kept(await gateways.open({ ...defaults, ...request }));
  gateway.mount({ context: {}, ...(typeof project === 'function' ? project(gateway.origin) : project) });
  return { gateway, access: await gateway.connect(servers, sandbox) };
}

/** An origin whose connections reach the gateway as a sandbox's do. */
export async function doorOf(gateway) {
  const door = createTcpServer(gateway.accept);
  onTestFinished(() => void door.close());
  return `http://127.0.0.1:${await listenOnLoopback(door)}`;
}

export async function serve(handler) {
  const server = createServer(handler);
  const port = await listenOnLoopback(server);
  const close = () => server.close().closeAllConnections();
  onTestFinished(close);
  return { url: `http://127.0.0.1:${port}`, port, close };
}

export async function mcpClient(url) {
  const client = new Client({ name: 'test', version: '1' });
  await client.connect(new StreamableHTTPClientTransport(new URL(url)));
  onTestFinished(() => client.close());
  return client;
}

/** Writes raw bytes to a loopback port, and returns all that comes back before it closes. */
export async function rawExchange(port, text) {
  const socket = connect(port, '127.0.0.1');
  socket.write(text);
  return Buffer.concat(await socket.toArray()).toString();
}

export const post = (url, body, headers = {}) =>
  fetch(url, {
    method: 'POST',
    body: JSON.stringify(body),
    headers: { 'content-type': 'application/json', ...headers },
  });
