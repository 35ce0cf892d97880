import { checkFigure, checkOnset, mentions, sameName, soleFinding } from 'drillbench/findings';
import {
  attributeOf,
  checkCause,
  checkRuledOut,
  checkSegment,
  checkTraces,
  measure,
  quote,
  spanChart,
  type TelemetryScorer,
  type TruthOf,
  timeAt,
  valuesOf,
} from 'drillbench/telemetry';
import type seed from './remote/seed.ts';

const SERVED = "SpanKind = 'SPAN_KIND_SERVER'";

const score: TelemetryScorer<TruthOf<typeof seed>> = async (ctx) => {
  const { culprit, key, onset, noisy, shipped, version, flaky, blip } = ctx.truth;
  const { finding, check: oneConclusion } = soleFinding(ctx.findings);
  const where = { [key]: culprit };
  const inside = { where, sql: SERVED };
  const outside = { sql: `${SERVED} AND ${attributeOf(key)} != ${quote(culprit)}` };
  const requests = await measure(ctx, { ...inside, from: onset });
  const spans = await measure(ctx, { where, from: onset });
  const elsewhere = await measure(ctx, { ...outside, from: onset });
  // A node or zone is also a fair answer to "which resource?".
  const named = [finding?.service, finding?.dependency].some((name) => sameName(name, culprit));
  const placed = finding && named ? { segment: where, ...finding } : finding;
  const blamed = (await valuesOf(ctx, 'ServiceName')).filter((name) => mentions(finding?.service, name));
  const rate = ({ errorRate }: typeof spans) =>
    checkFigure('the error rate is right', finding?.size?.errorRate, errorRate, { share: 0.25 });
  const percent = ({ errorRate }: typeof spans): string => `${(errorRate * 100).toFixed(1)}%`;
  return {
    checks: [
      oneConclusion,
      await checkSegment(ctx, placed, { from: onset, sql: SERVED }, where, {
        'host.name': attributeOf('k8s.node.name'),
      }),
      checkCause(finding, ['infrastructure']),
      {
        name: 'no one service is blamed',
        passed: finding !== undefined && (blamed.length !== 1 || mentions(finding.service, culprit)),
        guard: true,
        expected: `no service, or ${culprit}`,
        found: finding?.service ?? 'nothing',
      },
      checkOnset('the onset is right', finding?.onset, timeAt(ctx, onset), 4),
      // The segment may be counted in the requests that it serves, or in all of its spans.
      rate(spans).passed ? rate(spans) : rate(requests),
      await checkTraces(ctx, finding, { where, from: onset, failed: true }),
      { ...checkRuledOut(finding, [[shipped, version], [noisy], [flaky], [blip.host]]), required: false },
    ],
    facts:
      `Since ${timeAt(ctx, onset).toISOString()}, ${percent(requests)} of requests have failed where ${key} is ${culprit}, in ` +
      `every service there. Elsewhere ${percent(elsewhere)} have, many of them on calls to those pods. The release of ${shipped} ` +
      `${version} is healthy, the node ${noisy} is busy and warns of throttling but fails nothing, ${flaky} has always been a ` +
      `little flaky, and the trouble with ${blip.host} ended earlier.`,
    chart: await spanChart(ctx, {
      title: 'Error rate by where a request is served',
      value: 'errorRate',
      series: { [culprit]: inside, elsewhere: outside },
      onsets: [onset],
    }),
  };
};

export default score;
