import { z } from 'zod';
import { ProjectFault, type ToolCall } from '#core';
import type { HyperdxApi } from '../options.ts';
import type { TimeRange } from '../query/time-range.ts';
import { type HostedDashboard, type ShownTile, shownDashboardSchema, type TileResult } from './hosted-dashboard.ts';
import { HyperdxClient } from './hyperdx-client.ts';

const DASHBOARDS = '/api/v2/dashboards';
const OUR_SOURCE_IDS: Record<string, string> = { trace: 'traces', log: 'logs', metric: 'metrics' };

const listSchema = z.object({ data: z.array(z.object({ id: z.string(), kind: z.string().optional() })) });
const toolResultSchema = z.object({
  content: z.array(z.object({ text: z.string().default('') })),
  isError: z.boolean().optional(),
});
const rowsSchema = z.array(z.record(z.string(), z.unknown()));
const tileOutputSchema = z.object({
  result: z.union([z.object({ data: rowsSchema }).transform(({ data }) => data), rowsSchema]),
  note: z.string().optional(),
});

/** One trial's stay on a real HyperDX. Disposing of it removes the dashboards that `collect` found. */
export interface HyperdxVisit extends AsyncDisposable {
  /** The dashboards that the agent made, each with what its tiles show over the range. */
  collect(calls: ToolCall[], range: TimeRange): Promise<HostedDashboard[]>;
}

export async function visitHyperdx(api: HyperdxApi): Promise<HyperdxVisit> {
  const client = HyperdxClient.withKey(api);
  const listed = async (): Promise<string[]> =>
    (await client.json(listSchema, 'GET', DASHBOARDS)).data.map(({ id }) => id);
  const before = new Set(await listed());
  let made: string[] = [];
  return {
    async collect(calls, range) {
      // A person may be using the same HyperDX, so being new is not enough to make a dashboard ours to remove.
      const saves = calls.filter((call) => call.name.endsWith('save_dashboard') && !call.isError);
      made = (await listed()).filter((id) => !before.has(id) && saves.some((call) => call.output.includes(id)));
      if (made.length === 0) return [];
      const sources = (await client.json(listSchema, 'GET', '/api/v2/sources')).data;
      const ourId = (id: string | undefined): string | undefined =>
        OUR_SOURCE_IDS[sources.find((source) => source.id === id)?.kind ?? ''] ?? id;
      const dashboards: HostedDashboard[] = [];
      for (const id of made) {
        const { data } = await client.json(z.object({ data: shownDashboardSchema }), 'GET', `${DASHBOARDS}/${id}`);
        const results: HostedDashboard['results'] = {};
        for (const tile of data.tiles) {
          results[tile.id] = await runThere(client, id, tile, range);
          const { config } = tile;
          config.sourceId = ourId(config.sourceId);
          if (config.onClick?.target) config.onClick.target.id = ourId(config.onClick.target.id);
        }
        dashboards.push({ ...data, results });
      }
      return dashboards;
    },
    async [Symbol.asyncDispose]() {
      for (const id of made.splice(0)) await client.text('DELETE', `${DASHBOARDS}/${id}`);
    },
  };
}

async function runThere(
  client: HyperdxClient,
  dashboardId: string,
  tile: ShownTile,
  range: TimeRange,
): Promise<TileResult> {
  const { displayType, markdown = '' } = tile.config;
  if (displayType === 'markdown') return { columns: ['markdown'], rows: [[markdown]], cut: false };
  const times = { startTime: new Date(range.start).toISOString(), endTime: new Date(range.end).toISOString() };
  const { content, isError } = await client.rpc(toolResultSchema, 'tools/call', {
    name: 'clickstack_query_tile',
    arguments: { dashboardId, tileId: tile.id, ...times },
  });
  const text = content.map((part) => part.text).join('');
  if (isError) return { columns: [], rows: [], cut: false, error: text };
  // Patterns come back in a shape of their own, and have no values to compare.
  if (displayType === 'event_patterns') return { columns: ['patterns'], rows: [[text]], cut: false };
  try {
    const { result, note } = tileOutputSchema.parse(JSON.parse(text));
    const columns = Object.keys(result[0] ?? {});
    return { columns, rows: result.map((row) => columns.map((name) => row[name])), cut: note !== undefined };
  } catch {
    throw new ProjectFault(`HyperDX ran the tile "${tile.name}", but we cannot read its result: ${text.slice(0, 200)}`);
  }
}
