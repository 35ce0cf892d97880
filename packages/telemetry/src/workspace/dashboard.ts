import { z } from 'zod';
import { suggest } from '#core';
import { quote } from '../generate/sql.ts';
import { filterShape, sqlText } from '../query/filter.ts';
import { BadQuery, fragment } from '../query/fragment.ts';
import type { Scope } from '../query/scope.ts';
import { metricTypeSchema, SOURCE_IDS, sourceIdSchema } from '../query/sources.ts';
import { tileConfigSchema } from '../query/tile.ts';

const GRID_COLUMNS = 24;
const MAX_TILES = 500;
const MAX_CONTAINERS = 50;

const id = z.string().min(1).max(200);
const title = z.string().min(1).max(500);

export const tileInputSchema = z.strictObject({
  id: id.optional(),
  name: title,
  config: tileConfigSchema,
  x: z
    .int()
    .min(0)
    .max(GRID_COLUMNS - 1)
    .default(0),
  y: z.int().min(0).default(0),
  w: z.int().min(1).max(GRID_COLUMNS).default(12),
  h: z.int().min(1).default(4),
  containerId: id.optional(),
  tabId: id.optional(),
});

export const containerSchema = z.strictObject({
  id,
  title,
  collapsed: z.boolean().default(false),
  collapsible: z.boolean().optional().describe('The default is true.'),
  bordered: z.boolean().optional(),
  tabs: z.array(z.strictObject({ id, title })).max(20).optional(),
});

export const dashboardFilterSchema = z.strictObject({
  id: id.optional(),
  type: z.literal('QUERY_EXPRESSION').default('QUERY_EXPRESSION'),
  name: title,
  expression: sqlText.describe('SQL whose values a reader picks from, such as ServiceName.'),
  sourceId: sourceIdSchema,
  ...filterShape,
  sourceMetricType: metricTypeSchema.optional(),
  appliesToSourceIds: z.array(sourceIdSchema).optional().describe('The default is every source.'),
});

export const dashboardInputSchema = z.strictObject({
  name: title,
  tiles: z.array(tileInputSchema).max(MAX_TILES),
  tags: z.array(title).max(50).default([]),
  containers: z.array(containerSchema).max(MAX_CONTAINERS).default([]).describe('Sections. A tile names its own.'),
  filters: z.array(dashboardFilterSchema).max(20).default([]),
});
export type DashboardInput = z.output<typeof dashboardInputSchema>;

export const dashboardSchema = dashboardInputSchema.extend({
  id,
  tiles: z.array(tileInputSchema.extend({ id })),
  /** Only a seed sets it. */
  viewsLast30Days: z.int().nonnegative().default(0),
});
export type Dashboard = z.output<typeof dashboardSchema>;
export type Tile = Dashboard['tiles'][number];

/** Gives each tile an id, and checks that what the tiles name is there. */
export function layOut(dashboard: DashboardInput): Tile[] {
  const taken = new Set(dashboard.tiles.map((tile) => tile.id));
  const seen = new Set<string>();
  let next = 0;
  return dashboard.tiles.map((tile) => {
    let tileId = tile.id;
    while (tileId === undefined || (tile.id === undefined && taken.has(tileId))) tileId = `tile-${++next}`;
    const refuse = (problem: string): never => {
      throw new BadQuery(`tile "${tile.name}": ${problem}`);
    };
    if (seen.has(tileId)) refuse(`another tile has the id "${tileId}"`);
    seen.add(tileId);
    if (tile.x + tile.w > GRID_COLUMNS) refuse(`x + w is over the grid's ${GRID_COLUMNS} columns`);
    const container = dashboard.containers.find((one) => one.id === tile.containerId);
    if (tile.containerId && !container) {
      const known = dashboard.containers.map((one) => one.id);
      refuse(`there is no container "${tile.containerId}"; ${suggest(tile.containerId, known)}`);
    }
    if (tile.tabId && !container?.tabs?.some((tab) => tab.id === tile.tabId)) {
      refuse(`its container has no tab "${tile.tabId}"`);
    }
    return { ...tile, id: tileId };
  });
}

/** The conditions that follow from a reader's picks, by filter name. */
export function narrowingOf(dashboard: Dashboard, picks: Record<string, string[]> = {}): Scope['narrowing'] {
  return Object.entries(picks).flatMap(([name, values]) => {
    const filter = dashboard.filters.find((one) => one.name === name);
    const known = dashboard.filters.map((one) => one.name);
    if (!filter) throw new BadQuery(`the dashboard has no filter "${name}"; ${suggest(name, known)}`);
    if (values.length === 0) return [];
    const sql = `toString(${fragment(filter.expression, 'expression')}) IN (${values.map(quote).join(', ')})`;
    return (filter.appliesToSourceIds ?? SOURCE_IDS).map((sourceId) => ({ sourceId, sql }));
  });
}
