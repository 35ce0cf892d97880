import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { ZipFile } from 'yazl';
import { loadPlugin } from '#agents';
import { tempDir } from '../../../test/support/temp-dir.ts';

const FILES = {
  '.claude-plugin/plugin.json': '{"name": "hooks", "description": "Adds a hook."}',
  'hooks/run.sh': 'true',
};
const load = (spec, baseDir = '.') => loadPlugin({ name: 'mine', ...spec }, { baseDir, source: 'eval.config.json' });

function zipOf(files, { prefix = '', mode = 0o100644 } = {}) {
  const zip = new ZipFile();
  for (const [path, content] of Object.entries(files)) zip.addBuffer(Buffer.from(content), prefix + path, { mode });
  zip.end();
  return buffer(zip.outputStream);
}

let served = 0;

async function serve(body, status = 200) {
  const state = { requests: 0 };
  const server = createServer((_request, response) => {
    state.requests++;
    response.writeHead(status).end(body);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const url = `http://127.0.0.1:${server.address().port}/${served++}.zip?signature=private`;
  return Object.assign(state, { url, [Symbol.dispose]: () => server.close() });
}

test.each(['', 'plugin-main/'])(
  'a zip wrapped in "%s" is the same plugin as its folder, fetched once',
  async (prefix) => {
    using dir = tempDir(FILES);
    using server = await serve(await zipOf(FILES, { prefix }));
    const fromFolder = await load({ dir: '.' }, dir.path);
    expect(fromFolder).toMatchObject({ name: 'mine', description: 'Adds a hook.' });
    expect((await load({ url: server.url })).hash).toBe(fromFolder.hash);
    await load({ url: server.url });
    expect(server.requests).toBe(1);
  },
);

test("a zip's scripts stay runnable", async () => {
  using server = await serve(await zipOf(FILES, { mode: 0o100755 }));
  expect((await load({ url: server.url })).files).toContainEqual(
    expect.objectContaining({ path: 'hooks/run.sh', executable: true }),
  );
});

const climbing = async () =>
  Buffer.from((await zipOf({ 'xx/out': '' })).toString('latin1').replaceAll('xx/out', '../out'), 'latin1');

test.each([
  ['a missing page', () => '', 404, 'HTTP 404'],
  ['something that is no zip', () => '<html>', 200, 'url gave no readable zip'],
  ['a path that climbs out', climbing, 200, 'invalid relative path'],
  ['a link', () => zipOf(FILES, { mode: 0o120777 }), 200, 'is a symbolic link'],
  ['too much once unpacked', () => zipOf({ 'hooks/zeros': Buffer.alloc(65 * 2 ** 20) }), 200, 'over the limit'],
])('refuses %s, without showing the URL', async (_what, body, status, cause) => {
  using server = await serve(await body(), status);
  const { name, message } = await load({ url: server.url }).catch((error) => error);
  expect(name).toBe('ConfigError');
  expect(message).toContain('eval.config.json: plugin "mine"');
  expect(message).toContain(cause);
  expect(message).not.toContain('private');
});

test('refuses a folder that is missing, is no plugin or has a broken manifest', async () => {
  using dir = tempDir({ 'plain/README.md': '', 'broken/.claude-plugin/plugin.json': '{' });
  await expect(load({ dir: 'absent' }, dir.path)).rejects.toThrow('is not a folder');
  await expect(load({ dir: 'plain' }, dir.path)).rejects.toThrow('has no .claude-plugin/plugin.json');
  await expect(load({ dir: 'broken' }, dir.path)).rejects.toThrow('plugin.json: not valid JSON');
});
