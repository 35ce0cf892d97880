import type { Scorer } from '#core';
import type { Finding } from '#findings';
import { type Database, type Row, rowsOf, type Table } from '../engine/database.ts';
import { type AlertInput, type Firing, replayAlert } from '../query/alert.ts';
import type { Chart } from '../query/chart.ts';
import { applyRules, type DropRuleInput, seriesCountSql } from '../query/drop-rule.ts';
import { runChart } from '../query/run.ts';
import { type MetricType, type SourceId, sourceOf } from '../query/sources.ts';
import { runTile, type TileConfig } from '../query/tile.ts';
import type { TimeRange } from '../query/time-range.ts';
import type { ShownDashboard, ShownTile } from '../stacks/hosted-dashboard.ts';
import { isAuthorsFault } from '../tools/check-queries.ts';
import type { Alert, DropRule, WorkspaceState } from '../workspace/workspace.ts';

/** Work of the agent's that does not run has an `error` and no rows, so that it fails a check and not the scorer. */
export type Tried<Result> = Result & { error?: string };

interface SeriesCount {
  service: string;
  metric: string;
  series: number;
}

/** One body of telemetry, as a scorer reads it. */
export interface Dataset {
  /** From the oldest data to now, in milliseconds since the Unix epoch. */
  window: TimeRange;
  /** Rows as objects, with 64-bit numbers as numbers where they fit. */
  query<R = Row>(sql: string): Promise<R[]>;
  /** Aggregates from the builder behind tiles and alerts, over the whole window unless a range is given. */
  chart(chart: Chart, range?: TimeRange): Promise<Table>;
  /** What a tile shows over the whole window, or would show under some drop rules. */
  runConfig(config: TileConfig, rules?: readonly DropRuleInput[]): Promise<Tried<Table>>;
  replayAlert(alert: AlertInput): Promise<Tried<{ firings: Firing[] }>>;
  /** How many series each metric of each service would have had under some drop rules. */
  seriesUnder(rules: readonly DropRuleInput[]): Promise<Tried<{ rows: SeriesCount[] }>>;
  /** Runs SQL on the tables as they would have been stored under some drop rules; `stored` gives each one. */
  underRules<R = Row>(
    rules: readonly DropRuleInput[],
    sql: (stored: (sourceId: SourceId, metricType?: MetricType) => string) => string,
  ): Promise<Tried<{ rows: R[] }>>;
}

/** What a telemetry eval's scorer gets beside the shared context. */
export interface TelemetryContext<Truth = unknown> extends Dataset {
  /** The seed's choices. */
  truth: Truth;
  findings: Finding[];
  /** The project's own, then any that the agent made on a real HyperDX. */
  dashboards: ShownDashboard[];
  alerts: Alert[];
  dropRules: DropRule[];
  /** What the project held before the agent started. */
  seeded: WorkspaceState;
  /** What one of `dashboards` shows in a tile, over the whole window. */
  runTile(dashboard: ShownDashboard, tile: ShownTile): Promise<Tried<Table>>;
  /** The seed's `holdOut`, which the agent never saw. */
  holdOut(): Promise<Dataset>;
}

/** The default export of a telemetry eval's `EVAL.ts`. */
export type TelemetryScorer<Truth = unknown> = Scorer<TelemetryContext<Truth>>;

async function tried<Result>(work: () => Promise<Result>, nothing: Result): Promise<Tried<Result>> {
  try {
    return { ...(await work()), error: undefined };
  } catch (error) {
    if (!isAuthorsFault(error)) throw error;
    return { ...nothing, error: error.message };
  }
}

/** `forAgent` runs what the agent wrote, under limits that a runaway tile cannot outlast the scorer with. */
export function datasetOf(own: Database, forAgent: Database, window: TimeRange): Dataset {
  // The caller names the columns in its SQL, so only it can know the rows' type.
  const typed = <R>(table: Table): R[] => rowsOf(table) as R[];
  return {
    window,
    query: async (sql) => typed(await own.table(sql)),
    chart: (chart, range = window) => runChart(own, chart, { range }),
    runConfig: (config, rules) =>
      tried(() => runTile(forAgent, config, { range: window, rules }), { columns: [], rows: [], cut: false }),
    replayAlert: (alert) =>
      tried(async () => ({ firings: await replayAlert(forAgent, alert, { range: window }) }), { firings: [] }),
    seriesUnder: (rules) =>
      tried(async () => ({ rows: typed<SeriesCount>(await forAgent.table(seriesCountSql(rules, window))) }), {
        rows: [],
      }),
    underRules: <R>(...[rules, sql]: Parameters<Dataset['underRules']>) =>
      tried(
        async () => ({
          rows: typed<R>(await forAgent.table(sql((id, type) => applyRules(sourceOf(id, type), rules)))),
        }),
        { rows: [] },
      ),
  };
}
