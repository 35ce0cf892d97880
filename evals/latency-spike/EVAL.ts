import { checkFigure, checkOnset, sameName, soleFinding } from 'drillbench/findings';
import {
  checkCause,
  checkDependency,
  checkOperation,
  checkSegment,
  checkTraces,
  measure,
  spanChart,
  type TelemetryScorer,
  type TruthOf,
  timeAt,
} from 'drillbench/telemetry';
import type seed from './remote/seed.ts';

const service = 'api-server';

const score: TelemetryScorer<TruthOf<typeof seed>> = async (ctx) => {
  const { culprit, query, segment, uncached, onset, flag, searching } = ctx.truth;
  const { finding, check: oneConclusion } = soleFinding(ctx.findings);
  const requests = { service, operation: culprit, from: onset };
  const { p99Ms, total } = await measure(ctx, { ...requests, where: segment });
  const host = await checkDependency(ctx, finding, query.host);
  // The fifth of the segment that hits the cache is spared, so it is as right to leave it out as to count it.
  const whole = await checkSegment(ctx, finding, requests, segment);
  const narrowed = whole.passed ? whole : await checkSegment(ctx, finding, requests, uncached);
  return {
    checks: [
      oneConclusion,
      { ...(await checkOperation(ctx, finding, service, [culprit, query.span])), weight: 2 },
      { ...host, passed: host.passed || sameName(finding?.dependency, query.span) },
      narrowed.passed ? narrowed : whole,
      await checkTraces(ctx, finding, { service, operation: query.span, from: onset, sql: 'Duration > 1.5e9' }),
      checkOnset('the onset is right', finding?.onset, timeAt(ctx, onset), 2),
      checkFigure("the affected requests' p99 is right", finding?.size?.p99Ms, p99Ms, { share: 0.25 }),
      { ...checkCause(finding, ['slow_query']), required: false },
    ],
    facts:
      `Since ${timeAt(ctx, onset).toISOString()}, the four in five ${culprit} requests with ${JSON.stringify(segment)} that miss the cache spend ` +
      `1.5 to 2.5 s in "${query.statement}" on ${query.host}; the segment's p99 is ${Math.round(p99Ms)} ms over ${total} requests. ` +
      `${flag} only correlates with that segment. A search slowdown on ${searching} began at about the same time, but adds ` +
      'too little to explain the p99. Rare pauses are steady, and the cold starts ended 55 minutes ago.',
    chart: await spanChart(ctx, {
      title: 'p99 latency',
      value: 'p99',
      series: { [culprit]: { service, operation: culprit }, [searching]: { service, operation: searching } },
      onsets: [onset],
    }),
  };
};

export default score;
