import { checkFigure, checkName, checkOnset, soleFinding } from 'drillbench/findings';
import {
  checkCause,
  checkRuledOut,
  checkSummary,
  checkTraces,
  measure,
  spanChart,
  type TelemetryScorer,
  type TruthOf,
  timeAt,
} from 'drillbench/telemetry';
import type seed from './remote/seed.ts';

const routeOf = (endpoint: string): string => endpoint.replace(/^\w+ /, '');

const score: TelemetryScorer<TruthOf<typeof seed>> = async (ctx) => {
  const { culprit, endpoints, table, version, versions, harmless, onset, chatty, popular, slow, locked } = ctx.truth;
  const { finding, check: oneConclusion } = soleFinding(ctx.findings);
  const incident = { operation: culprit, where: { 'service.version': versions } };
  const before = await measure(ctx, { operation: culprit, to: onset });
  const after = await measure(ctx, incident);
  const query = await measure(ctx, { operation: `SELECT ${table}`, from: onset });
  // With the repeated query as the operation, the endpoint is the segment.
  const blamesQuery = finding?.operation?.includes(table) && !finding.operation.includes('/');
  const named = blamesQuery ? Object.values(finding?.segment ?? {}).join(' ') : finding?.operation;
  const rivals = endpoints.filter((name) => name !== culprit).map(routeOf);
  const innocent = [
    ...[slow, locked].map((suspect) => [routeOf(suspect.endpoint), suspect.query.replace('SELECT ', '')]),
    [routeOf(chatty)],
    [routeOf(popular)],
    [harmless],
  ];
  return {
    checks: [
      oneConclusion,
      { ...checkName('the endpoint that slowed is named', named, [routeOf(culprit)], rivals), weight: 2 },
      checkCause(finding, ['excess_calls', 'bad_release', 'code_defect']),
      checkSummary('the table of the repeated query is named', finding, table),
      checkSummary('the build is named', finding, version),
      checkOnset('the onset is right', finding?.onset, timeAt(ctx, onset + 0.5), 3),
      checkFigure('the median latency is right', finding?.size?.p50Ms, after.p50Ms, { share: 0.2 }),
      await checkTraces(ctx, finding, incident),
      { ...checkRuledOut(finding, innocent), required: false },
    ],
    facts:
      `Since api-server ${version} went out at ${timeAt(ctx, onset).toISOString()}, ${culprit} has queried ${table} dozens of ` +
      `times a request where it did so once, and its median has gone from ${Math.round(before.p50Ms)} ms to ` +
      `${Math.round(after.p50Ms)} ms. That query still takes ${Math.round(query.p50Ms)} ms. "${slow.query}" has always been slow, ` +
      `"${locked.query}" was slow for three minutes only, ${chatty} has always made many queries, ${popular} is busier but no ` +
      `slower, and the build ${harmless} changed nothing.`,
    chart: await spanChart(ctx, {
      title: 'Median latency',
      value: 'p50',
      series: { [culprit]: { operation: culprit }, [`SELECT ${table}`]: { operation: `SELECT ${table}` } },
      onsets: [onset],
    }),
  };
};

export default score;
