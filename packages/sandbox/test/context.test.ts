import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import { execa } from 'execa';
import { afterEach, beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { chooseSandbox } from '#sandbox';
import { has } from '../../../test/support/needs.ts';
import { tempDir } from '../../../test/support/temp-dir.ts';
import { connect } from '../src/docker/daemon.ts';
import { docker } from './support.ts';

/** It answers the first question that a daemon is asked, and gives its name as its version. */
async function daemonNamed(ServerVersion, address, tls) {
  const answer = (_, response) =>
    response.end(JSON.stringify({ ServerVersion, OSType: 'linux', Architecture: 'x86_64', NCPU: 1 }));
  const server = tls ? createTlsServer(tls, answer) : createServer(answer);
  await once(server.listen(...address), 'listening');
  onTestFinished(() => void server.close());
  return server.address().port;
}

describe.runIf(has('docker') && has('openssl'))('a context that the docker command made', () => {
  let home: ReturnType<typeof tempDir>;
  const reached = async () => (await connect()).version;
  const create = (name, endpoint) => docker('context', 'create', name, '--docker', endpoint);

  beforeEach(async () => {
    home = tempDir();
    vi.stubEnv('DOCKER_CONFIG', home.path);
    for (const name of ['DOCKER_HOST', 'DOCKER_CONTEXT']) vi.stubEnv(name, undefined);
    await daemonNamed('desktop', [`${home.path}/a.sock`]);
    create('desktop', `host=unix://${home.path}/a.sock`);
    docker('context', 'use', 'desktop');
  });
  afterEach(() => {
    vi.unstubAllEnvs();
    home[Symbol.dispose]();
  });

  it('is used, under DOCKER_CONTEXT, which is under DOCKER_HOST', async () => {
    create('remote', `host=tcp://127.0.0.1:${await daemonNamed('remote', [0, '127.0.0.1'])}`);
    expect(await reached()).toBe('desktop');
    vi.stubEnv('DOCKER_CONTEXT', 'remote');
    expect(await reached()).toBe('remote');
    vi.stubEnv('DOCKER_HOST', `unix://${home.path}/a.sock`);
    expect(await reached()).toBe('desktop');
  });

  it("brings its certificates, and checks the daemon's unless it says not to", async () => {
    const [key, cert] = [`${home.path}/key.pem`, `${home.path}/cert.pem`];
    const subject = ['-subj', '/CN=test', '-addext', 'subjectAltName=IP:127.0.0.1'];
    await execa('openssl', ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', '-keyout', key, '-out', cert, ...subject]);
    const tls = { key: readFileSync(key), cert: readFileSync(cert), ca: readFileSync(cert), requestCert: true };
    const endpoint = `host=tcp://127.0.0.1:${await daemonNamed('secure', [0, '127.0.0.1'], tls)},cert=${cert},key=${key}`;
    const outcomes = [];
    for (const [name, more] of Object.entries({ trusted: `,ca=${cert}`, unknown: '', lax: ',skip-tls-verify=true' })) {
      create(name, endpoint + more);
      vi.stubEnv('DOCKER_CONTEXT', name);
      outcomes.push(await reached().catch(({ message }) => message));
    }
    expect(outcomes).toEqual(['secure', expect.stringMatching(/"unknown".*self.signed/), 'secure']);
  });

  it('is named when it is gone or its daemon is down', async () => {
    create('down', `host=unix://${home.path}/none.sock`);
    vi.stubEnv('DOCKER_CONTEXT', 'down');
    await expect(chooseSandbox('docker')).rejects.toThrow(/context "down" gave .*ENOENT/);
    vi.stubEnv('DOCKER_CONTEXT', 'gone');
    await expect(chooseSandbox('docker')).rejects.toThrow('context "gone" does not exist');
  });
});
