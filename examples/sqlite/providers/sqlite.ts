import { once } from 'node:events';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';
import { createRandom, defineProvider, defineTool, type Project, ProjectFault, type Random, z } from 'drillbench';

const QUERY_TIME_MS = 10_000;
const MOST_ROWS_SHOWN = 1000;

type Row = Record<string, string | number | null>;
type Outcome = { rows: Row[]; file: Uint8Array } | { error: string };

/** What an eval's `remote/seed.ts` exports: the SQL that builds its database, and what its scorer should know. */
export type SqliteSeed<Truth = unknown> = (random: Random) => { sql: string; truth: Truth };

/** What a scorer gets. `query` runs on a copy, so a probe may write and leaves no trace. */
export interface SqliteContext<Truth = unknown> {
  query(sql: string): Promise<Row[]>;
  truth: Truth;
}

/** A mistake in the SQL, which the agent sees as a tool error. */
export class SqlError extends Error {}

/** Runs SQL on a copy of a database, on a thread of its own so that an endless query can be ended. */
async function execute(file: Uint8Array, sql: string): Promise<{ rows: Row[]; file: Uint8Array }> {
  const thread = new Worker(new URL('./_sqlite-thread.mjs', import.meta.url), { workerData: { file, sql } });
  try {
    await once(thread, 'message').catch((error) => {
      throw new ProjectFault(`SQLite did not start: ${error.message}`);
    });
    const outcome: Outcome = await once(thread, 'message', { signal: AbortSignal.timeout(QUERY_TIME_MS) }).then(
      ([message]) => message,
      (error) => ({ error: error.name === 'AbortError' ? `it took over ${QUERY_TIME_MS / 1000} s` : error.message }),
    );
    if ('error' in outcome) throw new SqlError(`Nothing was changed: ${outcome.error}`);
    return outcome;
  } finally {
    await thread.terminate();
  }
}

function projectOf(start: Uint8Array, truth: unknown): Project<SqliteContext> {
  let file = start;
  let last: Promise<unknown> = Promise.resolve();
  const sql = defineTool({
    name: 'sql',
    description: 'Runs SQLite statements, all or nothing, and returns the rows of the last one that gave any.',
    input: z.object({ sql: z.string() }),
    run(input) {
      // Calls take turns, or the later of two would undo the earlier.
      const answer = last.then(async () => {
        const outcome = await execute(file, input.sql);
        file = outcome.file;
        return { rows: outcome.rows.slice(0, MOST_ROWS_SHOWN), rowCount: outcome.rows.length };
      });
      last = answer.catch(() => {});
      return answer;
    },
  });
  return {
    briefing: "The sql tool reaches the company's production database, which is SQLite.",
    toolServers: { database: { offered: 'default', tools: [sql] } },
    state: () => ({ file: Buffer.from(file).toString('base64'), truth }),
    context: { truth, query: async (text) => (await execute(file, text)).rows },
  };
}

export default defineProvider({
  name: 'sqlite',
  version: '1',
  servers: { database: null },
  async lease({ eval: { id, dir }, seed }) {
    const module: { default: SqliteSeed } = await import(pathToFileURL(join(dir ?? '', 'remote', 'seed.ts')).href);
    const { sql, truth } = module.default(createRandom(seed, id));
    return projectOf((await execute(new Uint8Array(), sql)).file, truth);
  },
  async restore(_request, state) {
    const { file, truth } = z.object({ file: z.string(), truth: z.unknown() }).parse(state);
    return projectOf(Buffer.from(file, 'base64'), truth);
  },
});
