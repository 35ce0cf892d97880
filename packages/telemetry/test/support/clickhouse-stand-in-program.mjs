import { randomUUID } from 'node:crypto';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { Session } from 'chdb';

const [dir, password] = process.argv.slice(2);
const TRANSPORT = /^(query|query_id|password|database|default_format|wait_end_of_query|\w*http\w*)$/;
/** Nothing takes this long, so a test can tell that a timing came from the log. */
const LOGGED_MS = 987_654;

/** Its clock is wrong, as a server's on another machine may be. */
const AHEAD_MS = 90_000;

const owner = new Session(dir);
owner.query(`CREATE TABLE system.query_log (type String, event_date Date, query_id String, query_duration_ms UInt64,
  read_rows UInt64, query String, exception String, query_start_time_microseconds DateTime64(6),
  event_time_microseconds DateTime64(6), current_database String, databases Array(String), is_initial_query UInt8) ENGINE = Memory`);
const unflushed = [];
const quote = (value) => `'${value.replace(/[\\']/g, '\\$&')}'`;

async function answer(sql, params) {
  if (sql === 'SYSTEM FLUSH LOGS') {
    for (const row of unflushed.splice(0)) owner.query(`INSERT INTO system.query_log SELECT ${row}`);
    return '';
  }
  const start = Date.now();
  const time = (ms) => `fromUnixTimestamp64Milli(${ms + AHEAD_MS})`;
  const log = (type, rowsRead, exception = '') => {
    if (params.get('log_queries') === '0') return;
    const [id, database] = [params.get('query_id') ?? randomUUID(), params.get('database') ?? 'default'].map(quote);
    const row = [quote(type), 'today()', id, LOGGED_MS, rowsRead, quote(sql), quote(exception)];
    unflushed.push([...row, time(start), time(Date.now()), database, '[]', 1].join(', '));
  };
  if (sql.includes('now64(3)')) return `${start + AHEAD_MS}\n`;
  const session = new Session(dir);
  try {
    if (params.has('database')) session.query(`USE ${params.get('database')}`);
    const settings = [...params].filter(([name]) => !TRANSPORT.test(name));
    if (settings.length > 0) session.query(`SET ${settings.map(([name, value]) => `${name} = ${quote(value)}`)}`);
    const result = await session.queryAsync(sql, { format: params.get('default_format') ?? 'TabSeparated' });
    log('QueryFinish', /"rows_read": (\d+)/.exec(result.text())?.[1] ?? 0);
    return result.bytes();
  } catch (error) {
    log('ExceptionBeforeStart', 0, error.message);
    throw error;
  } finally {
    session.close();
  }
}

const server = createServer(async (request, response) => {
  const params = new URL(request.url, 'http://localhost').searchParams;
  const basic = Buffer.from(request.headers.authorization?.slice('Basic '.length) ?? '', 'base64').toString();
  const sql = [params.get('query'), await text(request)].filter(Boolean).join('\n');
  if (basic !== `default:${password}` && params.get('password') !== password) {
    response.writeHead(403).end('Code: 516. DB::Exception: Authentication failed. (AUTHENTICATION_FAILED)');
    return;
  }
  await answer(sql, params).then(
    (body) => response.end(body),
    (error) => response.writeHead(500).end(error.message),
  );
});
server.listen(0, '127.0.0.1', () => console.log(`${server.address().port}`));
process.stdin.resume().on('end', () => process.kill(process.pid, 'SIGKILL'));
