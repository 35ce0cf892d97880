import { chmodSync, readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { notReadOnly, QueryError } from './engine.ts';
import { ENGINE_TOOL_NAME, type JailCommand, type JailReply, libraryName, toLine } from './protocol.ts';
import { COUNTERS_TABLE, RowCounter } from './row-counter.ts';
import { OPEN_SYSTEM_TABLES } from './system-tables.ts';

const MAX_BODY_BYTES = 64 * 2 ** 20;
const QUERY_CLASS = { readOnly: 0, unparsed: 4 };

/** chdb's addon. Its JavaScript wrapper hides the parser, and closes no connection while any query runs. */
interface Addon {
  CreateConnection(path: string): object;
  CloseConnection(connection: object): void;
  QueryWithConnection(connection: object, sql: string, format: string): string;
  QueryAsyncConnection(
    connection: object,
    sql: string,
    format: string,
  ): Promise<{ bytes: Uint8Array; elapsed: number }>;
  DurableClassifyAsync(
    connection: object,
    sql: string,
    database: string,
  ): Promise<{ statementCount: number; queryClass: number }>;
}

const { JAIL_DATA: dataDir, JAIL_TOOLS: tools, JAIL_SCRATCH: scratch } = process.env;
if (!dataDir || !tools || !scratch) throw new Error('JAIL_DATA, JAIL_TOOLS and JAIL_SCRATCH must be set');
process.env.TZ = 'UTC';
const load = createRequire(join(tools, ENGINE_TOOL_NAME, 'index.js'));
const addon: Addon = load(libraryName(process.platform, process.arch));
const stateDir = join(scratch, 'engine');
const owner = addon.CreateConnection(stateDir);

const counter = new RowCounter((sql) => addon.QueryWithConnection(owner, sql, 'JSONCompact'));

const reply = (message: JailReply): boolean => process.stdout.write(toLine(message));

/** The engine needs a folder in order to start, and none afterwards. */
function makeReadOnly(dir: string): void {
  for (const entry of readdirSync(dir, { withFileTypes: true })) {
    if (entry.isDirectory()) makeReadOnly(join(dir, entry.name));
    else if (entry.isFile()) chmodSync(join(dir, entry.name), 0o400);
  }
  chmodSync(dir, 0o500);
}

const open = (statements: string[], seal: boolean): void => {
  const run = (sql: string): string => addon.QueryWithConnection(owner, sql, 'TSVRaw');
  for (const statement of statements) run(statement);
  for (const table of run('SHOW TABLES FROM system').trim().split('\n')) {
    if (!OPEN_SYSTEM_TABLES.has(table) && table !== COUNTERS_TABLE) run(`DROP TABLE system.${table}`);
  }
  if (seal) makeReadOnly(scratch);
};

/** Each query has a connection of its own, so that nothing it does to its session outlives it. */
async function answer({ id, sql, format, setup }: JailCommand & { type: 'query' }): Promise<JailReply> {
  const connection = addon.CreateConnection(stateDir);
  try {
    const { statementCount, queryClass } = await addon.DurableClassifyAsync(connection, sql, 'default');
    if (queryClass === QUERY_CLASS.unparsed) await explainSyntax(connection, sql);
    if (queryClass !== QUERY_CLASS.readOnly || statementCount !== 1) throw notReadOnly();
    addon.QueryWithConnection(connection, setup, 'CSV');
    const run = (wanted: string) => addon.QueryAsyncConnection(connection, sql, wanted);
    const { bytes, elapsed, rowsRead } = await counter.count(format, run);
    if (bytes.length > MAX_BODY_BYTES) {
      throw QueryError.of('TOO_MANY_ROWS_OR_BYTES', 'The result is too large. Select fewer rows or columns.');
    }
    return { type: 'answer', id, body: Buffer.from(bytes).toString('base64'), engineMs: elapsed * 1000, rowsRead };
  } finally {
    addon.CloseConnection(connection);
  }
}

/** Throws the parser's message without running anything. */
async function explainSyntax(connection: object, sql: string): Promise<void> {
  const hex = Buffer.from(sql).toString('hex');
  await addon.QueryAsyncConnection(connection, `SELECT formatQuery(unhex('${hex}'))`, 'CSV').catch((error: Error) => {
    throw new Error(error.message.replace(/: In scope SELECT formatQuery\(unhex.*?\)\)\./s, ''));
  });
}

createInterface({ input: process.stdin })
  .on('line', async (line) => {
    const command: JailCommand = JSON.parse(line);
    try {
      if (command.type === 'query') return reply(await answer(command));
      open(command.statements, command.seal);
      return reply({ type: 'answer', id: command.id, body: '', engineMs: 0, rowsRead: 0 });
    } catch (error) {
      return reply({ type: 'error', id: command.id, message: error instanceof Error ? error.message : String(error) });
    }
  })
  .on('close', () => {
    // An orderly exit would wait for running queries.
    process.kill(process.pid, 'SIGKILL');
  });
reply({ type: 'hello', dataDir });
