import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect } from 'vitest';
import { chooseSandbox } from '#sandbox';
import { has } from '../../../test/support/needs.ts';
import { baseImageName } from '../src/docker/image.ts';

export const ISOLATED = ['bubblewrap', 'docker'].filter((kind) => has(kind));
export const KINDS = ['none', ...ISOLATED];

/** A loopback server, standing where the gateway does. */
export async function listen(handler = (_request, response) => response.end('hello')) {
  const server = createServer(handler).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    port: server.address().port,
    accept: (connection) => server.emit('connection', connection),
    [Symbol.dispose]: () => server.close().closeAllConnections(),
  };
}

export async function start(kind, request = {}) {
  const backend = await chooseSandbox(kind);
  return backend.start({ tools: [], env: {}, door: { port: 0, accept: (socket) => socket.destroy() }, ...request });
}

/** Runs an ES module's source in the sandbox. */
export const runNode = (sandbox, source) =>
  sandbox.exec('node --input-type=module -e "$SOURCE"', { env: { SOURCE: source } });

export const eventually = (read) => expect.poll(read, { timeout: 60_000, interval: 100 });

export const docker = (...args) => execFileSync('docker', args, { encoding: 'utf8' }).split('\n').filter(Boolean);

/** A base image of a test's own, made by running a script in the usual one. What is built on it goes with it. */
export function baseImageAfter(script) {
  const [draft] = docker('create', '--network=none', '--entrypoint=sh', baseImageName(), '-c', script);
  docker('start', '--attach', draft);
  const label = `test-base=${draft}`;
  const [id] = docker('commit', '--change', `LABEL ${label}`, draft);
  docker('rm', draft);
  const remove = () => {
    const family = docker('images', '--all', '--quiet', '--filter', `label=${label}`);
    const images = JSON.parse(docker('image', 'inspect', ...family).join(''));
    const lineFrom = (parent) => [
      ...images.filter(({ Parent }) => Parent === parent).flatMap(({ Id }) => lineFrom(Id)),
      parent,
    ];
    docker('rmi', '--no-prune', ...lineFrom(id));
  };
  return { id, [Symbol.dispose]: remove };
}

export const containersOf = (pid) => docker('ps', '-aq', '--filter', `label=drillbench.pid=${pid}`);

/** A command that runs for a long time, and can be told from every other process on the machine. */
export const uniqueSleep = () => `sleep 900.${process.pid}${process.hrtime.bigint()}`;

export const isListed = (command) =>
  execFileSync('ps', ['-A', '-o', 'args='], { encoding: 'utf8', maxBuffer: 1e8 }).split('\n').includes(command);
