import { z } from 'zod';
import type { Table } from '../engine/database.ts';

const clickSchema = z.looseObject({
  type: z.string(),
  target: z.looseObject({ id: z.string().optional(), template: z.string().optional() }).optional(),
  whereTemplate: z.string().optional(),
  filters: z.array(z.looseObject({ expression: z.string(), template: z.string() })).optional(),
});

const shownTileSchema = z.object({
  id: z.string(),
  name: z.string().default(''),
  containerId: z.string().nullish(),
  config: z
    .looseObject({
      displayType: z.string().optional(),
      configType: z.string().optional(),
      sourceId: z.string().optional(),
      markdown: z.string().optional(),
      onClick: clickSchema.optional(),
    })
    .default({}),
});
export type ShownTile = z.output<typeof shownTileSchema>;

/** The part of a dashboard that is the same here and on a real HyperDX, which is what a scorer may rely on. */
export const shownDashboardSchema = z.object({
  id: z.string(),
  name: z.string(),
  tiles: z.array(shownTileSchema),
  containers: z.array(z.looseObject({ id: z.string(), collapsible: z.boolean().optional() })).default([]),
  filters: z.array(z.looseObject({ name: z.string(), expression: z.string() })).default([]),
});
export type ShownDashboard = z.output<typeof shownDashboardSchema>;

const resultSchema = z.object({
  columns: z.array(z.string()),
  rows: z.array(z.array(z.unknown())),
  cut: z.boolean(),
  error: z.string().optional(),
});
export type TileResult = z.output<typeof resultSchema>;

/** A dashboard from a real HyperDX, with what each tile showed there, so that it can be graded after it is removed. */
export const hostedDashboardSchema = shownDashboardSchema.extend({ results: z.record(z.string(), resultSchema) });
export type HostedDashboard = z.output<typeof hostedDashboardSchema>;

export function shownIn(
  dashboards: HostedDashboard[],
  dashboardId: string,
  tileId: string,
): Table & { error?: string } {
  const result = dashboards.find(({ id }) => id === dashboardId)?.results[tileId];
  return result ?? { columns: [], rows: [], cut: false, error: 'the tile was not run' };
}
