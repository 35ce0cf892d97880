import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import sqlite from '../examples/sqlite/providers/sqlite.ts';
import { drillbenchJson, repoRoot } from './support/drillbench.ts';
import { quickSandbox } from './support/small-root.ts';
import { tempDir } from './support/temp-dir.ts';

const inExample = (name, out) => ['--root', join(repoRoot, 'examples', name), '--out', out.path, ...quickSandbox];

test('the SQLite example is proved', async () => {
  using out = tempDir();
  const { json } = await drillbenchJson(['validate', '--seeds', '2', ...inExample('sqlite', out)]);
  expect(json.evals).toEqual([{ id: 'duplicate-customers', ok: true, proved: true, problems: [] }]);
});

test("an agent's SQL is all or nothing, reaches no file on the host, and survives in the stored state", async () => {
  using out = tempDir();
  const request = { eval: { id: 'a', dir: join(repoRoot, 'examples/sqlite/evals/duplicate-customers') }, seed: 1 };
  const project = await sqlite.lease(request);
  const run = (sql) => project.toolServers.database.tools[0].run({ sql });

  await expect(run('DELETE FROM orders; SELECT nonsense')).rejects.toThrow('Nothing was changed');
  await expect(run('BEGIN; DELETE FROM orders')).rejects.toThrow('Nothing was changed');
  const endless = 'WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i FROM n) SELECT count(*) FROM n';
  await expect(run(endless)).rejects.toThrow('took over 10 s');
  await Promise.allSettled([run(`VACUUM INTO '${out.path}/copy.db'`)]);
  expect(existsSync(join(out.path, 'copy.db'))).toBe(false);

  await Promise.all([run('DELETE FROM orders WHERE id = 1'), run('DELETE FROM orders WHERE id = 2')]);
  const restored = await sqlite.restore(request, JSON.parse(JSON.stringify(project.state())));
  expect(await restored.context.query('SELECT min(id) AS first FROM orders')).toEqual([{ first: 3 }]);
});

test('the HTTP API example is proved on two accounts, which end as they began, and no agent sees their keys', async () => {
  using out = tempDir();
  const before = { 'real-key-one-91': { kept: true }, 'real-key-two-37': {} };
  const accounts = structuredClone(before);
  await using service = createServer(async (request, response) => {
    const key = request.headers.authorization?.replace('Bearer ', '');
    if (!(key in accounts)) return response.writeHead(401).end();
    if (request.method === 'PUT') accounts[key] = JSON.parse(await text(request));
    response.writeHead(200, { 'x-your-key': key }).end(JSON.stringify(accounts[key]));
  }).listen(0, '127.0.0.1');
  await once(service, 'listening');
  const env = { FLAGS_URL: `http://127.0.0.1:${service.address().port}`, FLAGS_API_KEYS: Object.keys(before).join() };

  const proved = await drillbenchJson(['validate', '--concurrency', '4', ...inExample('http-api', out)], { env });
  expect(proved.json.evals).toEqual([{ id: 'turn-off-flag', ok: true, proved: true, problems: [] }]);
  // It prints in hex, since a record would mask a key that did get through.
  const script = `fetch(process.env.FLAGS_URL + '/flags', { headers: { authorization: 'Bearer ' + process.env.FLAGS_KEY } })
    .then((r) => console.log(Buffer.from(JSON.stringify([process.env, [...r.headers]])).toString('hex')))`;
  const { json } = await drillbenchJson(
    ['eval', '--agent-command', `node -e "${script}"`, ...inExample('http-api', out)],
    { env },
  );
  const seen = Buffer.from(json.trials[0].answer.trim(), 'hex').toString();
  expect(seen).toContain('x-your-key');
  expect(seen).not.toContain('real-key');
  expect(accounts).toEqual(before);
});

test('the manual shows the HTTP API provider as it is tested', () => {
  const read = (path) => readFileSync(join(repoRoot, path), 'utf8');
  expect(read('docs/writing-providers.md')).toContain(read('examples/http-api/providers/flags.ts'));
});
