import { z } from 'zod';
import { defineTool, type Tool } from '#core';
import { TABLE_NAMES } from '../schema.ts';
import { bounded, rowLimit } from './bounded.ts';
import type { Desk } from './desk.ts';

export function sqlTool({ database, window }: Desk): Tool {
  return defineTool({
    name: 'sql',
    description:
      `Run one read-only ClickHouse statement: SELECT, SHOW, DESCRIBE or EXPLAIN. Tables: ${TABLE_NAMES.join(', ')}. ` +
      `Durations are in nanoseconds and times in UTC. The data ends at ${new Date(window.end).toISOString()}, so use ` +
      'that in place of now(). The result has `cut` if anything was left out.',
    input: z.strictObject({ query: z.string(), maxRows: rowLimit(200) }),
    run: async ({ query, maxRows }, call) =>
      bounded(await database.during(call).table(query, maxRows), 'Aggregate, select fewer columns or raise maxRows.'),
  });
}
