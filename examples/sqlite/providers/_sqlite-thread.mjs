import { parentPort, workerData } from 'node:worker_threads';
import loadSqlite from 'sql.js';

const MOST_MEMORY_BYTES = 128 * 2 ** 20;
const MOST_FILE_BYTES = 4 * 2 ** 20;

// This build of SQLite keeps its files in memory, so ATTACH and VACUUM INTO cannot reach the host's.
const { Database } = await loadSqlite();
parentPort.postMessage('ready');
try {
  const database = new Database(workerData.file);
  database.exec(`PRAGMA hard_heap_limit = ${MOST_MEMORY_BYTES}; PRAGMA max_page_count = ${MOST_FILE_BYTES / 4096}`);
  const { columns = [], values = [] } = database.exec(workerData.sql).at(-1) ?? {};
  const rows = values.map((row) => Object.fromEntries(columns.map((name, i) => [name, row[i]])));
  // It fails inside an open transaction, whose changes the export would silently drop.
  database.exec('BEGIN; COMMIT');
  const file = database.export();
  if (file.length > MOST_FILE_BYTES) throw new Error('the database is full');
  parentPort.postMessage({ rows, file });
} catch (error) {
  parentPort.postMessage({ error: String(error.message ?? error) });
}
