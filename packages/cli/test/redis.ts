import { execa } from 'execa';
import { Redis } from 'ioredis';
import { freePort } from '../../../test/support/free-port.ts';

export const PASSWORD = 'queue/canary@7c41';

/** Resolves once a process has printed a match, and rejects if it ends first. */
export function printed(child, pattern, stream = 'stderr') {
  let text = '';
  return new Promise((done, fail) => {
    child[stream].on('data', (chunk) => {
      text += chunk;
      if (pattern.test(text)) done(text);
    });
    child.then(() => fail(new Error(`it ended without printing ${pattern}:\n${text}`)));
  });
}

/** A Redis server of the test's own, on loopback, behind a password and with nothing on disk. */
export async function startRedis() {
  const port = await freePort();
  const settings = ['--bind', '127.0.0.1', '--port', `${port}`, '--save', '', '--requirepass', PASSWORD];
  const start = async () => {
    const server = execa('redis-server', settings, { reject: false });
    await printed(server, /Ready to accept/, 'stdout');
    return { stop: () => server.kill('SIGKILL') && server };
  };
  let running = await start();
  const client = new Redis({ host: '127.0.0.1', port, password: PASSWORD }).on('error', () => {});
  return {
    client,
    url: `redis://:${encodeURIComponent(PASSWORD)}@127.0.0.1:${port}`,
    bareUrl: `redis://127.0.0.1:${port}`,
    async restart() {
      await running.stop();
      running = await start();
    },
    async [Symbol.asyncDispose]() {
      client.disconnect();
      await running.stop();
    },
  };
}
