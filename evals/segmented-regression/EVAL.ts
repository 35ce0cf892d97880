import { checkFigure, checkOnset, soleFinding } from 'drillbench/findings';
import {
  checkError,
  checkSegment,
  checkTraces,
  measure,
  spanChart,
  spanFilter,
  type TelemetryScorer,
  type TruthOf,
  timeAt,
} from 'drillbench/telemetry';
import type seed from './remote/seed.ts';

const service = 'api-server';

const score: TelemetryScorer<TruthOf<typeof seed>> = async (ctx) => {
  const { segment, error, onset } = ctx.truth;
  const { finding, check: oneConclusion } = soleFinding(ctx.findings);
  const affected = { service, where: segment, from: onset };
  const during = await measure(ctx, affected);
  const before = await measure(ctx, { service, to: onset });
  const percent = (rate: number): string => `${(rate * 100).toFixed(1)}%`;
  return {
    checks: [
      oneConclusion,
      { ...(await checkSegment(ctx, finding, { service, from: onset }, segment)), weight: 4 },
      await checkError(ctx, finding, { ...affected, where: { ...segment, 'error.type': error } }),
      checkFigure("the segment's error rate is right", finding?.size?.errorRate, during.errorRate, { share: 0.3 }),
      checkOnset('the onset is right', finding?.onset, timeAt(ctx, onset), 3),
      await checkTraces(ctx, finding, { ...affected, failed: true }),
    ],
    facts:
      `Since ${timeAt(ctx, onset).toISOString()}, ${percent(during.errorRate)} of api-server requests with ${JSON.stringify(segment)} ` +
      `fail, mostly with ${error}, against a baseline of ${percent(before.errorRate)}. Requests with only one of the two are ` +
      'unaffected. The 502s of recommendation-service are in other traces.',
    chart: await spanChart(ctx, {
      title: 'Error rate of api-server',
      value: 'errorRate',
      series: {
        'the segment': { service, where: segment },
        'all others': { service, sql: `NOT ${spanFilter(ctx, { where: segment })}` },
      },
      onsets: [onset],
    }),
  };
};

export default score;
