import type { CheckResult } from 'drillbench';
import { sameName } from 'drillbench/findings';
import type { Chart, ShownDashboard, ShownTile, TelemetryContext } from 'drillbench/telemetry';
import { agrees, describe, type Leeway, mean, type Result, readings, stepOf, sum } from './compare.ts';

export const COUNT: Leeway = { scales: [1], share: 0.005 };
/** A fraction or a percentage, perhaps rounded. */
export const SHARE: Leeway = { scales: [1, 100], share: 0.01, gap: 0.0005 };
export const TOTAL_TIME: Leeway = { scales: [1, 1e-3, 1e-6, 1e-9, 1e-9 / 60], share: 0.01 };
/** ClickHouse's quantile functions differ a little on few rows. */
export const QUANTILE: Leeway = { ...TOTAL_TIME, share: 0.15 };

const SEARCH_NEWEST = 3;
const SEARCH_DEPTH = 2000;

type Verdict = Pick<CheckResult, 'passed' | 'expected' | 'found'>;

/** Checks on the tiles of one dashboard, each found by its title. */
export function tilesOf(ctx: TelemetryContext, name: string) {
  const dashboard: ShownDashboard | undefined = ctx.dashboards.findLast((one) => sameName(one.name, name));
  const titled = (title: string): ShownTile | undefined =>
    dashboard?.tiles.findLast((tile) => sameName(tile.name, title));

  /** `kind` is a display type, with `sql ` before it for raw SQL. */
  const check = async (
    claim: string,
    title: string,
    kind: string,
    judge: (result: Result, tile: ShownTile) => Promise<Verdict>,
  ) => {
    const fail = (found: string): CheckResult => ({ name: claim, passed: false, expected: `a ${kind} tile`, found });
    const tile = titled(title);
    if (!dashboard || !tile) return fail(dashboard ? 'no such tile' : 'no such dashboard');
    const { displayType, configType } = tile.config;
    if (kind !== displayType && kind !== `${configType} ${displayType}`) return fail(`a ${displayType} tile`);
    const result = await ctx.runTile(dashboard, tile);
    return result.error ? fail(result.error) : { name: claim, ...(await judge(result, tile)) };
  };
  const claim = (title: string, what: string): string => `${name}: "${title}" ${what}`;
  const compared = (result: Result, truth: Map<string, number>, leeway: Leeway, fold = sum): Verdict => {
    const all = readings(result, [...truth.keys()], fold);
    const right = all.find((reading) => agrees(reading, truth, leeway));
    return { passed: right !== undefined, expected: describe(truth), found: describe(right ?? all[0]) };
  };

  return {
    dashboard,
    /** The tile shows what this chart does: the same figure for each group. */
    shows: (title: string, kind: string, chart: Chart, leeway: Leeway) =>
      check(claim(title, 'shows the true figures'), title, kind, async (result) => {
        const overTime = kind === 'line' || kind === 'stacked_bar';
        const step = overTime ? stepOf(result) : undefined;
        if (overTime && !step) return { passed: false, expected: 'a time series', found: 'fewer than two times' };
        const perBucket = chart.select[0]?.aggFn === 'quantile';
        const { rows } = await ctx.chart({ ...chart, stepSeconds: perBucket ? step : undefined });
        const labelOf = (row: unknown[]): string => (chart.groupBy ? `${row.at(-2)}` : '');
        const fold = perBucket ? mean : sum;
        const figure = (label: string): number =>
          fold(rows.filter((row) => labelOf(row) === label).map((row) => Number(row.at(-1))));
        const truth = new Map([...new Set(rows.map(labelOf))].map((label) => [label, figure(label)]));
        // Counts over time may be given for each bucket, each minute or each second.
        const rates = step && !perBucket ? [60 / step, 1 / step] : [];
        return compared(result, truth, { ...leeway, scales: [...leeway.scales, ...rates] }, fold);
      }),
    showsNumber: (title: string, kind: string, sql: string, leeway: Leeway) =>
      check(claim(title, 'shows the true figures'), title, kind, async (result) => {
        const [row] = await ctx.query<{ figure: number }>(sql);
        return compared(result, new Map([['', row?.figure ?? 0]]), leeway);
      }),
    /** The tile lists the newest of these rows, told by one column, and no others. */
    lists: (title: string, column: string, from: string) =>
      check(claim(title, 'lists the right rows'), title, 'search', async ({ rows }) => {
        const truth = await ctx.query<{ id: string }>(
          `SELECT ${column} AS id FROM ${from} ORDER BY Timestamp DESC LIMIT ${SEARCH_DEPTH}`,
        );
        const ids = new Set<unknown>(truth.map(({ id }) => id));
        const strays = rows.filter((row) => !row.some((cell) => ids.has(cell))).length;
        const missing = truth.slice(0, SEARCH_NEWEST).filter(({ id }) => !rows.some((row) => row.includes(id))).length;
        const found = `${strays} of ${rows.length} rows do not belong or lack ${column}; ${missing} of the newest are missing`;
        return { passed: strays === 0 && missing === 0, expected: `the newest rows, each with its ${column}`, found };
      }),
    /** A click goes to one of the targets, and takes along a column that holds the row's label. */
    leads: (title: string, type: string, targets: (string | undefined)[], label: RegExp) =>
      check(claim(title, 'leads on from a row'), title, 'table', async ({ columns, rows }, { config: { onClick } }) => {
        const target = onClick?.target?.id ?? onClick?.target?.template;
        const templates = [onClick?.whereTemplate, ...(onClick?.filters ?? []).map((filter) => filter.template)].join();
        const taken = [...templates.matchAll(/\{\{\s*(.+?)\s*\}\}/g)].map(
          ([, column]) => rows[0]?.[columns.indexOf(column ?? '')],
        );
        const arrives = onClick?.type === type && targets.some((one) => one !== undefined && sameName(target, one));
        return {
          passed: arrives && taken.some((cell) => typeof cell === 'string' && label.test(cell)),
          expected: `a click to the ${type} ${targets[0] ?? ''}, narrowed by one of the table's columns`,
          found: onClick ? JSON.stringify(onClick) : 'no onClick',
        };
      }),
  };
}
