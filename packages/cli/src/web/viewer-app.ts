import { readFile } from 'node:fs/promises';
import { type Context, Hono } from 'hono';
import { secureHeaders } from 'hono/secure-headers';
import { getMimeType } from 'hono/utils/mime';
import { messageOf } from '#core';
import { commandName } from '../shell/command-name.ts';
import { type BatchShelf, NoSuchBatch } from './batch-shelf.ts';
import type { Branding } from './branding.ts';
import type { BuiltSite } from './build-site.ts';
import { publishedFile } from './confined.ts';
import { dressPage } from './dress-page.ts';

/** Any port, so that an SSH tunnel works. Any other name is a page that has pointed its own DNS at this machine. */
const LOOPBACK_HOST = /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/i;
const JSON_TYPE = { 'content-type': 'application/json; charset=utf-8' };

async function sendJson(c: Context, path: string | undefined): Promise<Response> {
  return path ? c.body(await readFile(path), 200, JSON_TYPE) : c.notFound();
}

interface ViewerParts {
  site: BuiltSite;
  branding: Branding;
  resultsDir: string;
  batches: BatchShelf;
}

/** The page, the published results and the local batches. It only reads. */
export function viewerApp({ site, branding, resultsDir, batches }: ViewerParts): Hono {
  const app = new Hono();
  app.use(secureHeaders({ strictTransportSecurity: false }), async (c, next) => {
    if (!LOOPBACK_HOST.test(c.req.header('host') ?? '')) {
      return c.json({ error: 'The viewer answers only to localhost and 127.0.0.1.' }, 403);
    }
    c.header('cache-control', 'no-store');
    return next();
  });

  app.on('GET', ['/', '/index.html'], (c) => {
    const hasSnapshot = publishedFile(resultsDir, 'latest.json') !== undefined;
    return c.html(dressPage(site.html, { ...branding, viewer: { hasSnapshot, command: commandName() } }));
  });
  app.get('/_next/*', (c) => {
    const asset = site.assets.get(c.req.path.slice(1));
    if (!asset) return c.notFound();
    const type = getMimeType(c.req.path) ?? 'application/octet-stream';
    return c.body(asset, 200, { 'content-type': type, 'cache-control': 'max-age=31536000, immutable' });
  });
  app.get('/results/:file{.+}', (c) => sendJson(c, publishedFile(resultsDir, c.req.param('file'))));

  app.get('/api/batches', async (c) => c.json(await batches.list()));
  app.get('/api/batches/:id', (c) => c.json(batches.describe(c.req.param('id'))));
  app.get('/api/batches/:id/results', (c) => c.body(batches.resultsJson(c.req.param('id')), 200, JSON_TYPE));
  app.get('/api/batches/:id/trials/:file{.+}', (c) =>
    sendJson(c, batches.recordFile(c.req.param('id'), c.req.param('file'))),
  );

  app.notFound((c) => c.json({ error: 'There is no such file.' }, 404));
  app.onError((error, c) => c.json({ error: messageOf(error) }, error instanceof NoSuchBatch ? 404 : 500));
  return app;
}
