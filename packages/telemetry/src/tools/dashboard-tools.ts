import { z } from 'zod';
import { type CallContext, defineTool, suggest, type Tool } from '#core';
import { METRIC_HELP } from '../query/chart.ts';
import { FILTER_HELP } from '../query/filter.ts';
import { BadQuery, fragment } from '../query/fragment.ts';
import { sourceOf } from '../query/sources.ts';
import { buildTile } from '../query/tile.ts';
import {
  type Dashboard,
  type DashboardInput,
  dashboardInputSchema,
  layOut,
  type Tile,
  tileInputSchema,
} from '../workspace/dashboard.ts';
import { MAX_RESULT_CHARS } from './bounded.ts';
import { checkQueries } from './check-queries.ts';
import type { Desk } from './desk.ts';

const id = z.string().describe('The id that save_dashboard returned.');

export function tileOf(dashboard: Dashboard, tileId: string): Tile {
  const tile = dashboard.tiles.find((one) => one.id === tileId);
  const known = dashboard.tiles.map((one) => one.id);
  if (!tile) throw new BadQuery(`the dashboard has no tile "${tileId}"; ${suggest(tileId, known)}`);
  return tile;
}

const outline = ({ id, name, tags, viewsLast30Days, tiles }: Dashboard) => ({
  id,
  name,
  tags,
  viewsLast30Days,
  tiles: tiles.map((tile) => ({ id: tile.id, name: tile.name })),
});

export function dashboardTools(desk: Desk): Tool[] {
  const shelf = desk.workspace.dashboards;
  const check = (
    tiles: DashboardInput['tiles'],
    filters: DashboardInput['filters'],
    call: CallContext,
  ): Promise<void> =>
    checkQueries(desk.database.during(call), [
      ...tiles.map((tile) => ({
        label: `tile "${tile.name}"`,
        sql: () => buildTile(tile.config, { range: desk.window })?.sql,
      })),
      ...filters.map(({ name, expression, sourceId, sourceMetricType }) => ({
        label: `filter "${name}"`,
        sql: () => `SELECT ${fragment(expression, 'expression')} FROM ${sourceOf(sourceId, sourceMetricType).table}`,
      })),
    ]);
  const store = (target: string | undefined, input: DashboardInput) => {
    const viewsLast30Days = target === undefined ? 0 : shelf.get(target).viewsLast30Days;
    const tiles = layOut(input);
    return outline(shelf.save(target, (id) => ({ ...input, id, tiles, viewsLast30Days })));
  };
  return [
    defineTool({
      name: 'save_dashboard',
      description:
        'Create a dashboard, or with id replace one. The grid has 24 columns. A tile follows the time range of the ' +
        `page, so it needs no time filter. Nothing is saved if a tile is wrong. ${FILTER_HELP} ${METRIC_HELP}`,
      input: dashboardInputSchema.extend({ id: id.optional() }),
      async run({ id, ...input }, call) {
        await check(input.tiles, input.filters, call);
        return store(id, input);
      },
    }),
    defineTool({
      name: 'patch_dashboard',
      description:
        'Change part of a dashboard. Each field given replaces the old one, and other tiles stay as they are.',
      input: z.strictObject({
        id,
        name: dashboardInputSchema.shape.name.optional(),
        tags: dashboardInputSchema.shape.tags.unwrap().optional(),
        containers: dashboardInputSchema.shape.containers.unwrap().optional(),
        filters: dashboardInputSchema.shape.filters.unwrap().optional(),
        tile: z
          .looseObject({})
          .optional()
          .describe(
            "A tile as in save_dashboard. With an existing tile's id, only the fields given change; config is replaced whole.",
          ),
        removeTileId: z.string().optional(),
      }),
      async run({ id, tile, removeTileId, ...fields }, call) {
        const old = shelf.get(id).tiles.find((one) => one.id === tile?.id);
        const parsed = tile && tileInputSchema.safeParse({ ...old, ...tile });
        if (parsed?.error) throw new BadQuery(`tile: ${z.prettifyError(parsed.error)}`);
        const changed = parsed ? [parsed.data] : [];
        await check(changed, fields.filters ?? [], call);
        // Read again, since another patch may have been stored during the check.
        const dashboard = shelf.get(id);
        const removed = removeTileId === undefined ? undefined : tileOf(dashboard, removeTileId);
        const kept = dashboard.tiles.filter((one) => one !== removed);
        const tiles = old ? kept.flatMap((one) => (one.id === old.id ? changed : [one])) : [...kept, ...changed];
        return store(id, { ...dashboard, ...fields, tiles });
      },
    }),
    defineTool({
      name: 'get_dashboard',
      description:
        'A dashboard in full, or one tile of it. With no id, lists every dashboard and how often it is viewed.',
      input: z.strictObject({ id: id.optional(), tileId: z.string().optional() }),
      run({ id, tileId }) {
        if (id === undefined) return shelf.list().map((one) => ({ ...outline(one), tiles: one.tiles.length }));
        const dashboard = shelf.get(id);
        if (tileId !== undefined) return tileOf(dashboard, tileId);
        if (JSON.stringify(dashboard).length <= MAX_RESULT_CHARS) return dashboard;
        return { ...outline(dashboard), cut: 'It is too large to show whole. Read each tile by its tileId.' };
      },
    }),
    defineTool({
      name: 'delete_dashboard',
      description: 'Remove a dashboard.',
      input: z.strictObject({ id }),
      run: (input) => shelf.remove(input.id),
    }),
  ];
}
