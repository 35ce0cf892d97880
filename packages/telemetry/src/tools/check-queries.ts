import type { Database } from '../engine/database.ts';
import { QueryError } from '../engine/engine.ts';
import { splitFormat, splitSettings } from '../engine/sql-text.ts';
import { BadQuery } from '../query/fragment.ts';

const MOST_PROBLEMS = 5;

/** Whether an error is the fault of whoever wrote the query. */
export function isAuthorsFault(error: unknown): error is Error {
  return error instanceof BadQuery || error instanceof QueryError;
}

/** Has the engine analyse each query without returning its rows, and reports the bad ones together. */
export async function checkQueries(
  database: Database,
  queries: { label: string; sql(): string | undefined }[],
): Promise<void> {
  const problems: string[] = [];
  for (const query of queries) {
    try {
      const sql = query.sql();
      if (sql !== undefined) await database.table(`DESCRIBE (${splitSettings(splitFormat(sql).query).query}\n)`, 1);
    } catch (error) {
      if (!isAuthorsFault(error)) throw error;
      if (problems.push(`${query.label}: ${error.message}`) === MOST_PROBLEMS) break;
    }
  }
  if (problems.length > 0) throw new BadQuery(`Nothing was saved.\n${problems.join('\n')}`);
}
