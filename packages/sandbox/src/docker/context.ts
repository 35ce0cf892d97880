import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { Agent } from 'node:https';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type Docker from 'dockerode';
import { z } from 'zod';
import { readJson } from '#core';

const configSchema = z.object({ currentContext: z.string().optional() });
const metaSchema = z.object({
  Endpoints: z.object({ docker: z.object({ Host: z.string(), SkipTLSVerify: z.boolean().default(false) }) }),
});

export interface DockerContext {
  name: string;
  options: Docker.DockerOptions;
}

/** The context that the `docker` command would use, unless that is the default one, which dockerode finds itself. */
export async function currentContext(): Promise<DockerContext | undefined> {
  const { DOCKER_HOST, DOCKER_CONTEXT, DOCKER_CONFIG } = process.env;
  if (DOCKER_HOST) return undefined;
  const home = DOCKER_CONFIG || join(homedir(), '.docker');
  const name = DOCKER_CONTEXT || (await chosenIn(join(home, 'config.json')));
  if (!name || name === 'default') return undefined;

  const id = createHash('sha256').update(name).digest('hex');
  const meta = join(home, 'contexts/meta', id, 'meta.json');
  if (!existsSync(meta)) throw new Error(`the Docker context "${name}" does not exist (see \`docker context ls\`)`);
  const { docker: endpoint } = (await readJson(meta, metaSchema)).Endpoints;
  return { name, options: optionsFor(endpoint, join(home, 'contexts/tls', id, 'docker')) };
}

/** The `docker` command also passes over a file that it cannot read, such as an empty one. */
function chosenIn(path: string): Promise<string | undefined> {
  return readJson(path, configSchema).then(
    ({ currentContext }) => currentContext,
    () => undefined,
  );
}

function optionsFor(
  { Host, SkipTLSVerify }: z.infer<typeof metaSchema>['Endpoints']['docker'],
  tlsDir: string,
): Docker.DockerOptions {
  if (Host.startsWith('unix://')) return { socketPath: Host.slice('unix://'.length) };
  const { protocol, hostname: host, port, username } = new URL(Host.includes('://') ? Host : `tcp://${Host}`);
  if (protocol === 'ssh:')
    return { protocol: 'ssh', host, port: port || 22, username, sshOptions: { agent: process.env.SSH_AUTH_SOCK } };
  if (protocol !== 'tcp:') throw new Error(`the Docker context's ${protocol}// address is not supported`);
  const [ca, cert, key] = ['ca', 'cert', 'key']
    .map((file) => join(tlsDir, `${file}.pem`))
    .map((path) => (existsSync(path) ? readFileSync(path) : undefined));
  if (!ca && !cert && !SkipTLSVerify) return { protocol: 'http', host, port: port || 2375 };
  const unverified = SkipTLSVerify && { agent: new Agent({ rejectUnauthorized: false }) };
  return { protocol: 'https', host, port: port || 2376, ca, cert, key, ...unverified };
}
