import { z } from 'zod';
import { type OutsideCall, ProjectFault } from '#core';
import type { HyperdxApi } from '../options.ts';
import type { TimeRange } from '../query/time-range.ts';
import { DASHBOARDS, DashboardLedger } from './dashboard-ledger.ts';
import { type HostedDashboard, type ShownTile, shownDashboardSchema, type TileResult } from './hosted-dashboard.ts';
import { HyperdxClient } from './hyperdx-client.ts';

const MAX_TAGS = 50;
const CHANGES_A_DASHBOARD = /(save|patch|delete)_dashboard$/;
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

/** One trial's stay on a real HyperDX. Disposing of it removes the dashboards that the trial's calls made. */
export interface HyperdxVisit extends AsyncDisposable {
  /** Sends on a call to HyperDX's MCP server, and keeps account of any dashboard that it makes. */
  forward(call: OutsideCall): ReturnType<OutsideCall['send']>;
  /**
   * The dashboards that the agent made, each with what its tiles show over the range. With `attended`, those that a person
   * has made by hand since the start are among them, though they are never removed.
   */
  collect(range: TimeRange, attended?: boolean): Promise<HostedDashboard[]>;
}

export async function visitHyperdx(api: HyperdxApi, signal: AbortSignal): Promise<HyperdxVisit> {
  const client = HyperdxClient.withKey(api);
  const ledger = await DashboardLedger.open(api, signal);
  const present = await ledger.list().catch(async (error) => {
    await ledger[Symbol.asyncDispose]();
    throw error;
  });
  const before = new Set(present.map(({ id }) => id));
  return {
    async forward({ tool, input, send }) {
      if (!CHANGES_A_DASHBOARD.test(tool)) return send(input);
      // Which of the two a tool reads is up to HyperDX, and its list may be cut, so each must be known to be ours.
      const targets = [input.dashboardId, input.id].flatMap((id) => (id ? String(id).toLowerCase() : []));
      const there = targets.length > 0 ? await ledger.list() : [];
      if (!targets.every((target) => there.some(({ id, ours }) => ours && id.toLowerCase() === target))) {
        const text = "That dashboard is somebody else's or does not exist, and cannot be changed. Save a new one.";
        return { content: [{ type: 'text', text }], isError: true };
      }
      if (!tool.endsWith('save_dashboard') || input.id) return send(input);
      const tag = await ledger.expect();
      const { tags = [] } = input;
      // Tags that HyperDX would refuse are sent as they are, so that the agent is told of its own mistake.
      const result = await send(
        Array.isArray(tags) && tags.length < MAX_TAGS ? { ...input, tags: [...tags, tag] } : input,
      );
      const id = savedId(result);
      if (id && !before.has(id)) await ledger.confirm(tag, id);
      return result;
    },
    async collect(range, attended = false) {
      // A person may be using the same HyperDX, so being new is not enough to make a dashboard the agent's.
      const made = (await ledger.list()).flatMap(({ id, ours }) => (ours || (attended && !before.has(id)) ? id : []));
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
    [Symbol.asyncDispose]: () => ledger[Symbol.asyncDispose](),
  };
}

function savedId(result: unknown): string | undefined {
  try {
    const { content, isError } = toolResultSchema.parse(result);
    return isError ? undefined : z.object({ id: z.string() }).parse(JSON.parse(content[0]?.text ?? '')).id;
  } catch {
    // Its tag finds it.
    return undefined;
  }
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
