import { z } from 'zod';
import { defineTool, type Tool } from '#core';
import { replayAlert } from '../query/alert.ts';
import { logSavingsSql, seriesCountSql } from '../query/drop-rule.ts';
import { runTile } from '../query/tile.ts';
import { rangeShape } from '../query/time-range.ts';
import { narrowingOf } from '../workspace/dashboard.ts';
import { bounded, firstRows, MAX_RESULT_CHARS, rowLimit } from './bounded.ts';
import { isAuthorsFault } from './check-queries.ts';
import { tileOf } from './dashboard-tools.ts';
import { type Desk, scopeOf } from './desk.ts';
import { requireMetricsOf } from './known-metrics.ts';

const TILES_PER_RUN = 30;
const ROWS_PER_TILE = 8;
const iso = (time: number | null): string | null => (time === null ? null : new Date(time).toISOString());

const tryTile: typeof runTile = async (database, config, ...rest) => {
  await requireMetricsOf(database, config);
  return runTile(database, config, ...rest);
};

/** Running what has been saved against the data. */
export function tryOutTools(desk: Desk): Tool[] {
  const { dashboards, alerts, dropRules } = desk.workspace;
  return [
    defineTool({
      name: 'run_dashboard',
      description: `What a saved dashboard shows: the first ${ROWS_PER_TILE} rows of each tile, or with tileId more of one.`,
      input: z.strictObject({
        id: z.string(),
        tileId: z.string().optional(),
        filterValues: z
          .record(z.string(), z.array(z.string()))
          .optional()
          .describe("A reader's picks, by filter name."),
        withDropRules: z.boolean().default(false).describe('Show it as it would be had the drop rules been in force.'),
        ...rangeShape,
        maxRows: rowLimit(200),
      }),
      async run(input, call) {
        const dashboard = dashboards.get(input.id);
        const narrowing = narrowingOf(dashboard, input.filterValues);
        const scope = { ...scopeOf(desk, input), narrowing, rules: input.withDropRules ? dropRules.list() : [] };
        const database = desk.database.during(call);
        if (input.tileId !== undefined) {
          const table = await tryTile(database, tileOf(dashboard, input.tileId).config, scope, input.maxRows);
          return bounded(firstRows(table, input.maxRows), 'Narrow the range, or raise maxRows.');
        }
        const run = dashboard.tiles.slice(0, TILES_PER_RUN);
        const tiles = run.map(async ({ id, name, config }) => {
          try {
            const table = firstRows(await tryTile(database, config, scope, ROWS_PER_TILE), ROWS_PER_TILE);
            return { id, name, ...bounded(table, 'Give its tileId.', Math.floor(MAX_RESULT_CHARS / run.length)) };
          } catch (error) {
            if (!isAuthorsFault(error)) throw error;
            return { id, name, error: error.message };
          }
        });
        const cut = run.length < dashboard.tiles.length ? `Only the first ${run.length} tiles were run.` : undefined;
        return { tiles: await Promise.all(tiles), cut };
      },
    }),
    defineTool({
      name: 'test_alert',
      description: 'Replay a saved alert on the stored data, and list each time that it would have fired.',
      input: z.strictObject({ id: z.string(), ...rangeShape, maxRows: rowLimit(50) }),
      async run(input, call) {
        const [database, alert] = [desk.database.during(call), alerts.get(input.id)];
        await requireMetricsOf(database, alert);
        const firings = await replayAlert(database, alert, scopeOf(desk, input));
        const rows = firings.map(({ firedAt, resolvedAt, group, worst }) => [
          iso(firedAt),
          iso(resolvedAt),
          group,
          worst,
        ]);
        const table = { columns: ['firedAt', 'resolvedAt', 'group', 'worst'], rows, cut: false };
        return { firings: rows.length, ...bounded(firstRows(table, input.maxRows), 'Narrow the range.') };
      },
    }),
    defineTool({
      name: 'preview_drop_rules',
      description: 'What the saved drop rules, together, would have removed from the stored logs or metrics.',
      input: z.strictObject({ sourceId: z.enum(['logs', 'metrics']), ...rangeShape, maxRows: rowLimit(50) }),
      async run(input, call) {
        const database = desk.database.during(call);
        const { range } = scopeOf(desk, input);
        const rules = dropRules.list();
        const sql =
          input.sourceId === 'logs'
            ? logSavingsSql(rules, range)
            : `SELECT service, metric, before.series AS series, after.series AS seriesLeft
                FROM (${seriesCountSql([], range)}) AS before LEFT JOIN (${seriesCountSql(rules, range)}) AS after
                USING (service, metric) ORDER BY series DESC, 1, 2`;
        return bounded(await database.table(sql, input.maxRows), 'Raise maxRows.');
      },
    }),
  ];
}
