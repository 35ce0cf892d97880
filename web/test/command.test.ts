import { once } from 'node:events';
import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { writeBatch } from '../../packages/reports/test/make-batch.ts';
import { drillbench } from '../../test/support/drillbench.ts';
import { tempDir } from '../../test/support/temp-dir.ts';
import { publish } from './made-up.ts';
import { type Site, startViewer } from './servers.ts';

const PRIVATE = '{"note": "not for the public"}';

let root: ReturnType<typeof tempDir>;
let viewer: Site;
const inRoot = (path) => join(root.path, path);
const web = (...args) => drillbench(['web', ...args], { cwd: root.path });

/** Unlike `fetch`, it sends the path and the Host as they are given. */
async function ask(path, headers = {}) {
  const [response] = await once(get({ host: '127.0.0.1', port: new URL(viewer.url).port, path, headers }), 'response');
  return { status: response.statusCode, body: await text(response) };
}

beforeAll(async () => {
  root = tempDir({
    'private.json': PRIVATE,
    'results/notes.json': PRIVATE,
    'results/runs/.draft.json': PRIVATE,
    'mine/index.html': 'Mine.',
    'far-logo.json': '{"site": {"logo": "https://example.com/logo.png"}}',
    'large-logo.json': '{"site": {"logo": "large.png"}}',
    'large.png': 'x'.repeat(256 * 1024 + 1),
    'lost-logo.json': '{"site": {"logo": "logo.png"}}',
  });
  await publish(await writeBatch(inRoot('.eval-runs')), inRoot('results'), '1', '2026-05-09');
  await writeBatch(inRoot('elsewhere'), { id: 'other' });
  symlinkSync(inRoot('private.json'), inRoot('results/runs/link.json'));
  symlinkSync(inRoot('private.json'), inRoot('.eval-runs/batch-1/eval-0/a/7.json'));
  symlinkSync(inRoot('elsewhere/other'), inRoot('.eval-runs/linked'));
  viewer = await startViewer(root.path);
});
afterAll(async () => {
  await viewer?.[Symbol.asyncDispose]();
  root[Symbol.dispose]();
});

test.each(['/results/latest.json', '/api/batches/batch-1/results', '/api/batches/batch-1/trials/eval-0/a/0.json'])(
  'the viewer gives %s to loopback names only',
  async (path) => {
    expect(await ask(path)).toEqual({ status: 200, body: expect.stringContaining('eval-0') });
    expect((await ask(path, { host: 'localhost:8080' })).status).toBe(200);
    expect((await ask(path, { host: 'example.com' })).status).toBe(403);
    expect((await ask(path, { host: 'localhost.example.com' })).status).toBe(403);
  },
);

test.each([
  '/private.json',
  '/results/../private.json',
  '/results/runs/..%2f..%2fprivate.json',
  '/results/runs/%252e%252e/%252e%252e/private.json',
  '/results/runs/link.json',
  '/results/runs/.draft.json',
  '/results/runs/a%00.json',
  '/results/notes.json',
  '/_next/..%2f..%2f..%2fpackage.json',
  '/api/batches/..%2felsewhere%2fother/results',
  '/api/batches/linked/results',
  '/api/batches/batch-1/trials/batch.json',
  '/api/batches/batch-1/trials/eval-0/a/7.json',
  '/api/batches/batch-1/trials/..%2f..%2fprivate.json',
])('the viewer has nothing at %s', async (path) => {
  expect((await ask(path)).status).toBe(404);
});

test('an export holds the page and the published files, and nothing else', async () => {
  expect((await web('--export', 'site')).exitCode).toBe(0);
  expect((await web('--export', 'site', '--base-path', 'evals')).exitCode).toBe(0);
  const list = (path) => readdirSync(inRoot(path)).sort();
  expect(list('site')).toEqual(['.nojekyll', '_next', 'index.html', 'results']);
  expect(list('site/results')).toEqual([
    'index.json',
    'latest.json',
    'runs',
    'schema.json',
    'totals.json',
    'transcripts',
  ]);
  expect(list('site/results/runs')).toEqual(['2026-05-09T09-00-00-000Z.json']);
  expect(readFileSync(inRoot('site/index.html'), 'utf8')).toContain('<base href="/evals/"/>');
});

test.each([
  [['--export', 'mine'], 'holds another site'],
  [['--export', 'x', '--base-path', 'https://example.com/evals'], 'give only the path part'],
  [['--base-path', '/evals'], 'add --export'],
  [['--out', 'private.json'], 'is not a folder'],
  [['--config', 'far-logo.json'], 'loads nothing from other hosts'],
  [['--config', 'large-logo.json'], 'over 256 KiB'],
  [['--config', 'lost-logo.json'], 'which is not a file'],
])('web %j is refused', async (args, message) => {
  expect(await web(...args)).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(message) });
});

test('a port that is taken is refused with a remedy', async () => {
  const result = await web('--port', new URL(viewer.url).port);
  expect(result).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('give another') });
});
