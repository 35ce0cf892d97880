import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { connect } from 'node:net';
import { resolve } from 'node:path';
import { ConfigError, type McpServerSpec, type ServerCommand } from '#core';
import { isLoopback } from '../web/addresses.ts';
import { causeOf } from './client-backend.ts';
import type { Variables } from './expand.ts';
import { describeServer } from './tool-filter.ts';

const UNFILLED = /\$\{/;

/** For a server that cannot start until there is a project: its program must at least exist. */
export function requireProgram(spec: McpServerSpec, { command, cwd = '.', env }: ServerCommand, host: Variables): void {
  const folders = command.includes('/') ? ['.'] : (env?.PATH ?? host.PATH ?? '').split(':');
  if (UNFILLED.test(command + cwd) || folders.some((folder) => existsSync(resolve(cwd, folder, command)))) return;
  throw new ConfigError(`${describeServer(spec)}: there is no program "${command}"; install it, or check its command`);
}

/** For a local server whose headers need a project: something must at least listen. Others may be behind a proxy. */
export async function requireListener(spec: McpServerSpec, address: string): Promise<void> {
  if (UNFILLED.test(address) || !URL.canParse(address)) return;
  const { hostname, port } = new URL(address);
  if (!isLoopback(hostname) || !port) return;
  const socket = connect(Number(port), hostname.replace(/[[\]]/g, ''));
  try {
    await once(socket, 'connect');
  } catch (error) {
    throw new ConfigError(`${describeServer(spec)} does not answer (${causeOf(error)}); start it, or check its url`);
  } finally {
    socket.destroy();
  }
}
