import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { serve } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { drillbench } from '../../test/support/drillbench.ts';

export type Site = AsyncDisposable & { url: string };

/** The real `drillbench web`, in `root`. */
export async function startViewer(root, args = []) {
  const command = drillbench(['web', '--port', '0', ...args], { cwd: root });
  const ended = command.then(({ stderr }) => [stderr]);
  const [line] = await Promise.race([once(createInterface(command.stdout), 'line'), ended]);
  const url = /^The viewer is at (\S+)/.exec(line)?.[1];
  if (!url) throw new Error(`the viewer did not start: ${line}`);
  return {
    url,
    async [Symbol.asyncDispose]() {
      command.kill();
      await command;
    },
  };
}

/** The real `web --export`, served under a sub-path by a host that knows only files. */
export async function startExport(root) {
  const { exitCode, stderr } = await drillbench(['web', '--export', 'www/team/evals', '--base-path', '/team/evals'], {
    cwd: root,
  });
  if (exitCode !== 0) throw new Error(`the export failed: ${stderr}`);
  const server = serve({
    fetch: new Hono().use(serveStatic({ root: `${root}/www` })).fetch,
    hostname: '127.0.0.1',
    port: 0,
  });
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}/team/evals/`,
    async [Symbol.asyncDispose]() {
      server.close().closeAllConnections();
    },
  };
}
