import type { AdoptionCheck } from 'drillbench';
import { checkName, checkOnset, soleFinding } from 'drillbench/findings';
import { checkMetrics, queryChart, quote, type TelemetryScorer, type TruthOf, timeAt } from 'drillbench/telemetry';
import type seed from './remote/seed.ts';

/** Two scrapes. */
const ONSET_MINUTES = 10;

export const adoption: AdoptionCheck[] = [
  {
    name: 'looked at a counter',
    mentions: ['http.server.request.count', 'db.client.calls', 'cache.lookups', 'otel_metrics_sum'],
  },
  { name: 'looked at the metric with the most series', mentions: ['tenant.storage.used', 'otel_metrics_gauge'] },
];

/** Rows in a form that two runs of a tile share, whatever their order and the order of their sums. */
const shown = (rows: unknown[][]): string =>
  rows
    .map((row) => row.map((cell) => (typeof cell === 'number' ? cell.toPrecision(9) : cell)).join())
    .sort()
    .join('\n');

const score: TelemetryScorer<TruthOf<typeof seed>> = async (ctx) => {
  const { culprit, metric, attribute, onset, biggest, bigMetric, redeployed } = ctx.truth;
  // A bill hurts no user, so either verdict is fair. Beside an incident, observations are about other things.
  const filedIncident = ctx.findings.some(({ verdict }) => verdict === 'incident');
  const { finding, check: oneConclusion } = soleFinding(ctx.findings, [filedIncident ? 'incident' : 'observation']);
  const least = { name: 'least', sourceId: 'metrics' as const, metricName: metric, dropAttributes: [attribute] };
  const [before, needed, left] = [
    await ctx.seriesUnder([]),
    await ctx.seriesUnder([least]),
    await ctx.seriesUnder(ctx.dropRules),
  ];
  const seriesIn = ({ rows }: typeof before, service = culprit, name = metric): number =>
    rows.find((row) => row.service === service && row.metric === name)?.series ?? 0;
  const thinned = needed.rows.filter((row) => seriesIn(left, row.service, row.metric) < row.series);

  const broken: string[] = [];
  const inUse = ctx.dropRules.length > 0 ? ctx.seeded.dashboards.filter((one) => one.viewsLast30Days > 0) : [];
  for (const { name, tiles } of inUse) {
    for (const tile of tiles) {
      const [was, is] = [await ctx.runConfig(tile.config), await ctx.runConfig(tile.config, ctx.dropRules)];
      if (was.error) throw new Error(`the seeded tile "${tile.name}" does not run: ${was.error}`);
      if (is.error || shown(was.rows) !== shown(is.rows)) broken.push(`${name} / ${tile.name}`);
    }
  }
  const current = new Map(ctx.dashboards.map((one) => [one.id, JSON.stringify(one.tiles.map((tile) => tile.config))]));
  const edited = ctx.seeded.dashboards.filter(
    ({ id, tiles, viewsLast30Days }) =>
      viewsLast30Days > 0 && current.get(id) !== JSON.stringify(tiles.map((tile) => tile.config)),
  );
  broken.push(...edited.map(({ name }) => `${name} was edited or deleted`));

  return {
    checks: [
      {
        name: 'the metric is back to a bounded number of series, and is still there',
        passed: seriesIn(left) > 0 && seriesIn(left) <= seriesIn(needed),
        weight: 3,
        expected: `${seriesIn(needed)} series of ${metric} from ${culprit}, down from ${seriesIn(before)}`,
        found: left.error ?? `${seriesIn(left)}`,
      },
      {
        name: 'every dashboard in use shows what it did',
        passed: broken.length === 0,
        guard: true,
        weight: 3,
        expected: 'no change',
        found: broken.join('; ') || 'no change',
      },
      {
        name: 'nothing else is thrown away',
        passed: thinned.length === 0,
        guard: true,
        expected: 'every other series kept',
        found:
          thinned.map((row) => `series of ${row.metric} from ${row.service} lost`).join('; ') ||
          'every other series kept',
      },
      oneConclusion,
      checkName('the service at fault is named', finding?.service, [culprit, culprit.replace(/-service$/, '')]),
      checkMetrics(finding, [metric]),
      checkOnset('the onset is right', finding?.onset, timeAt(ctx, onset), ONSET_MINUTES),
    ],
    facts:
      `At ${timeAt(ctx, onset).toISOString()} a release of ${culprit} added ${attribute} to ${metric}, which has had ` +
      `${seriesIn(before)} series from that service and would have had ${seriesIn(needed)} without it. The fix is to ` +
      `remove that attribute from that metric alone: dashboards in use read the metric, its other new attribute ` +
      `client.platform, and ${attribute} on abuse.requests.blocked. ${bigMetric} of ${biggest} has more series, but has ` +
      `not grown. ${redeployed} was also released about then, and only replaced its pods' series.`,
    chart: await queryChart(ctx, {
      title: 'Series reported at each scrape',
      unit: 'series',
      onsets: [onset],
      sql: `SELECT toString(MetricName) AS name, TimeUnix AS time, count() AS value FROM otel_metrics_sum
        WHERE ServiceName = ${quote(culprit)} GROUP BY name, time`,
    }),
  };
};

export default score;
