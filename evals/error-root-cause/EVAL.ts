import { checkFigure, checkOnset, soleFinding } from 'drillbench/findings';
import {
  checkDependency,
  checkError,
  checkRuledOut,
  checkService,
  checkTraces,
  measure,
  quote,
  spanChart,
  type TelemetryScorer,
  type TruthOf,
} from 'drillbench/telemetry';
import type seed from './remote/seed.ts';

const score: TelemetryScorer<TruthOf<typeof seed>> = async (ctx) => {
  const { culprit, dependency, error, onset, innocent } = ctx.truth;
  const { finding, check: oneConclusion } = soleFinding(ctx.findings);
  const incident = { service: culprit, operation: dependency.span, failed: true };
  const { traces, first } = await measure(ctx, incident);
  return {
    checks: [
      oneConclusion,
      await checkService(ctx, finding, culprit),
      await checkDependency(ctx, finding, dependency.host),
      await checkError(ctx, finding, incident),
      await checkTraces(ctx, finding, incident),
      checkOnset('the onset is right', finding?.onset, first, 2),
      checkFigure('the number of checkouts hit is right', finding?.size?.affected, traces, { share: 0.25 }),
      { ...checkRuledOut(finding, innocent), required: false },
    ],
    facts:
      `Since ${first.toISOString()}, ${traces} checkouts have failed because ${culprit}'s calls to ${dependency.host} ` +
      `fail with ${error}, which passes up through ${culprit} to checkout-api. Errors and slowness in ` +
      `${innocent.map(([name]) => name).join(', ')} are steady, over, or in requests that are not checkouts.`,
    chart: await spanChart(ctx, {
      title: 'Failed calls to dependencies',
      value: 'failures',
      series: {
        [dependency.host]: incident,
        'all others': { failed: true, sql: `SpanKind = 'SPAN_KIND_CLIENT' AND ServiceName != ${quote(culprit)}` },
      },
      onsets: [onset],
    }),
  };
};

export default score;
