import { once } from 'node:events';
import { statSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import { resolve } from 'node:path';
import { getRequestListener } from '@hono/node-server';
import { ConfigError, hasCode, shownPath } from '#core';
import type { WebFlags } from '../commands/web.ts';
import type { Invocation } from '../shell/command.ts';
import { commandName } from '../shell/command-name.ts';
import { count, emit, note, say } from '../shell/output.ts';
import { BatchShelf } from './batch-shelf.ts';
import { readBranding } from './branding.ts';
import { ensureSiteBuilt } from './build-site.ts';
import { publishedFile } from './confined.ts';
import { checkExportDir, exportSite, parseBasePath } from './export-site.ts';
import { viewerApp } from './viewer-app.ts';

const DEFAULT_PORT = 5176;

async function listen(server: Server, port: number | undefined): Promise<string> {
  try {
    await once(server.listen(port ?? DEFAULT_PORT, '127.0.0.1'), 'listening');
  } catch (error) {
    if (!hasCode(error, 'EADDRINUSE') && !hasCode(error, 'EACCES')) throw error;
    if (port === undefined) return listen(server, 0);
    throw new ConfigError(`--port: ${port} is taken or reserved; give another, or 0 for any free one`);
  }
  return `http://127.0.0.1:${Object(server.address()).port}/`;
}

async function exportPage({ flags, signal }: Invocation<WebFlags>, dir: string): Promise<void> {
  const basePath = flags.basePath && parseBasePath(flags.basePath);
  const branding = await readBranding(flags);
  const resultsDir = resolve(flags.resultsDir);
  await checkExportDir(dir);
  await exportSite(await ensureSiteBuilt(signal), { dir, resultsDir, branding, basePath });
  if (!publishedFile(resultsDir, 'latest.json')) {
    note(`warning: ${shownPath(resultsDir)} has no latest.json; write one with \`${commandName()} export-results\``);
  }
  say(`Wrote the site to ${shownPath(dir)}${basePath ? `, to be served under ${basePath}` : ''}`);
  emit({ dir, basePath: basePath ?? null });
}

async function serveViewer({ flags, signal }: Invocation<WebFlags>): Promise<void> {
  if (flags.basePath) throw new ConfigError('--base-path is for a static export; add --export <dir>');
  const branding = await readBranding(flags);
  const [resultsDir, out] = [resolve(flags.resultsDir), resolve(flags.out)];
  const batches = new BatchShelf(out);
  const found = await batches.list();
  const app = viewerApp({ site: await ensureSiteBuilt(signal), branding, resultsDir, batches });
  const server = createServer(getRequestListener(app.fetch));
  const url = await listen(server, flags.port);
  say(`The viewer is at ${url}`);
  note(
    `It shows ${shownPath(resultsDir)} and ${count(found.length, 'batch folder')} in ${shownPath(out)}. Ctrl-C stops it.`,
  );
  emit({ url });
  // The newest batch is the likeliest to be opened, so it is read while the person reaches for the browser.
  if (found[0]) await app.request(`${url}api/batches/${found[0].id}/results`, { headers: { host: 'localhost' } });
  if (!signal.aborted) await once(signal, 'abort');
  server.close().closeAllConnections();
}

export async function runWeb(invocation: Invocation<WebFlags>): Promise<void> {
  const { flags } = invocation;
  for (const [name, path] of Object.entries({ root: flags.root, out: flags.out, 'results-dir': flags.resultsDir })) {
    const stats = statSync(path, { throwIfNoEntry: false });
    // The other two may be made later, by a batch that is about to start.
    if (stats ? !stats.isDirectory() : name === 'root')
      throw new ConfigError(`--${name}: ${path} is not a folder; give one`);
  }
  return flags.export ? exportPage(invocation, resolve(flags.export)) : serveViewer(invocation);
}
