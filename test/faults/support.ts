import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { expect, vi } from 'vitest';
import { cacheDir } from '#core';
import { greetingEval, prompt } from '../support/small-root.ts';

const fixture = (name) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));

export const CALL = readFileSync(fixture('call.mjs'), 'utf8');

export const PUSH = readFileSync(fixture('push.mjs'), 'utf8');

export const mcpServer = (env = {}, args = []) => ({
  command: process.execPath,
  args: [fixture('mcp-server.mjs'), ...args],
  env,
});

/** An eval that passes when out.txt says hi. Its agent has `node call.mjs`, and its prompt is the given text. */
export const callingEval = (id, { frontmatter = '', says = id, scorer } = {}) => ({
  ...greetingEval(id),
  [`evals/${id}/PROMPT.md`]: prompt(frontmatter, says),
  [`evals/${id}/local/call.mjs`]: CALL,
  ...(scorer && { [`evals/${id}/EVAL.ts`]: `export default async (ctx) => { ${scorer} };` }),
});

/** Several evals, from what differs between them. */
export const callingEvals = (optionsById) =>
  Object.assign({}, ...Object.entries(optionsById).map(([id, options]) => callingEval(id, options)));

export const byEval = ({ json }, pick) => Object.fromEntries(json.trials.map((trial) => [trial.eval, pick(trial)]));

export const eventually = (check) => vi.waitFor(check, { timeout: 120_000, interval: 50 });

/** Options that give the command a small heap, and end it if it takes long. */
export const capped = (heapMb, env = {}) => ({
  env: { NODE_OPTIONS: `--max-old-space-size=${heapMb}`, ...env },
  timeout: 240_000,
  killSignal: 'SIGKILL',
});

/** The command, with little memory and little time, must refuse each of these files by name. Returns what it said. */
export async function expectRefused(root, args, paths, env = {}) {
  const { exitCode, stderr } = await root.run(['eval', '--dry-run', ...args], capped(256, env));
  expect(exitCode, stderr.slice(0, 2000)).toBe(2);
  for (const path of paths) expect(stderr).toContain(`${path}: `);
  expect(stderr.length).toBeLessThan(20_000);
  return stderr;
}

/** A point that a test waits for the command to reach, and where the command then waits for the test. */
export function checkpoint() {
  let arrive = () => {};
  let open = () => {};
  const arrived = new Promise((resolve) => (arrive = resolve));
  const opened = new Promise((resolve) => (open = resolve));
  return {
    open,
    pass() {
      arrive();
      return opened;
    },
    async reachedBy(running) {
      const ended = await Promise.race([arrived, running]);
      if (ended) throw new Error(`The command ended first:\n${ended.stderr}`);
    },
  };
}

/** A loopback server that answers with what `answer({path, headers, body}, response)` returns. */
export async function serve(answer) {
  const server = createServer(async (request, response) => {
    response.end(await answer({ path: request.url, headers: request.headers, body: await text(request) }, response));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    [Symbol.dispose]: () => server.close().closeAllConnections(),
  };
}

/** The variables for a cold cache in the root. Only the downloads are shared with other tests. */
export function ownCache(root) {
  root.write({ 'cache/.keep': '' });
  mkdirSync(cacheDir('tools'), { recursive: true });
  symlinkSync(cacheDir('tools'), `${root.path}/cache/tools`);
  return { DRILLBENCH_CACHE_DIR: `${root.path}/cache` };
}

/** The text of every file under a folder, by its path there. */
export function filesUnder(dir) {
  const files = readdirSync(dir, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map(({ parentPath, name }) => join(parentPath, name));
  return Object.fromEntries(paths.map((path) => [path.slice(dir.length + 1), readFileSync(path, 'utf8')]));
}
