import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { tempDir } from '../../../../test/support/temp-dir.ts';
import { quote } from '../../src/generate/sql.ts';
import { startEngine } from '../../src/snapshot/engine-process.ts';

const NOT_SETTINGS = ['database', 'query', 'query_id', 'default_format', 'wait_end_of_query'];

/**
 * A stand-in for a writable ClickHouse server: its HTTP interface on loopback, with chdb behind it. `intercept` may
 * rewrite a statement, or throw to fail it.
 */
export async function chdbServer({ password = '', intercept = (sql) => sql } = {}) {
  const home = tempDir();
  const engine = await startEngine(home.path);
  const idle = new Map();
  let lanes = 1;
  const run = async (params, sql) => {
    const settings = [...params]
      .filter(([name]) => !NOT_SETTINGS.includes(name))
      .map(([name, value]) => `SET ${name} = ${quote(value)}`);
    const opening = [`USE ${params.get('database') ?? 'default'}`, ...settings].join('; ');
    const free = idle.get(opening) ?? [];
    idle.set(opening, free);
    const known = free.pop();
    const lane = known ?? lanes++;
    if (known === undefined) await engine.run(opening, { lane });
    return engine
      .run(intercept(sql), { lane, format: params.get('default_format') ?? 'TSV' })
      .finally(() => free.push(lane));
  };
  const server = createServer(async (request, response) => {
    const params = new URL(request.url, 'http://localhost').searchParams;
    const sql = `${params.get('query') ?? ''}${await text(request)}`;
    try {
      if (password && request.headers.authorization !== `Basic ${btoa(`default:${password}`)}`) {
        throw new Error('Code: 516. DB::Exception: default: Authentication failed. (AUTHENTICATION_FAILED)');
      }
      response.end(await run(params, sql));
    } catch (error) {
      response.writeHead(500).end(error.message);
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    run: engine.run,
    rows: engine.rows,
    async [Symbol.asyncDispose]() {
      server.closeAllConnections();
      server.close();
      await engine[Symbol.asyncDispose]();
      home[Symbol.dispose]();
    },
  };
}
