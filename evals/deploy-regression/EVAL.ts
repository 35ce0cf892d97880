import type { AdoptionCheck } from 'drillbench';
import { checkFigure, checkName, checkOnset, mentions, soleFinding } from 'drillbench/findings';
import {
  attributeOf,
  checkCause,
  checkRuledOut,
  checkSegment,
  checkService,
  checkTraces,
  measure,
  oneOf,
  quote,
  spanChart,
  type TelemetryScorer,
  type TruthOf,
  timeAt,
} from 'drillbench/telemetry';
import type seed from './remote/seed.ts';

const HTTP_METRICS = ['http.server.request.duration', 'http.server.request.count'];
const OTHER_ERRORS = ['RangeError', 'SyntaxError', 'AbortError', 'DeprecationWarning', 'BadGatewayError'];

export const adoption: AdoptionCheck[] = [
  {
    name: 'reads any metric of the services',
    mentions: [...HTTP_METRICS, 'container.cpu.utilization', 'container.memory.usage'],
  },
  { name: 'reads the request metrics', mentions: HTTP_METRICS },
];

const score: TelemetryScorer<TruthOf<typeof seed>> = async (ctx) => {
  const { culprit, version, old, segment, pods, defect, onset, innocent, innocentVersion } = ctx.truth;
  const { finding, check: oneConclusion } = soleFinding(ctx.findings);
  const incident = { service: culprit, where: segment, failed: true };
  const { total } = await measure(ctx, incident);
  const onNewPod = oneOf(attributeOf('k8s.pod.name'), pods);
  const implied = { 'service.version': `if(${onNewPod}, ${quote(version)}, ${quote(old)})` };
  return {
    checks: [
      oneConclusion,
      await checkService(ctx, finding, culprit),
      checkCause(finding, ['bad_release', 'code_defect']),
      await checkSegment(ctx, finding, { service: culprit, from: onset }, segment, implied),
      checkName(
        'the error in the code is named',
        finding?.error,
        ['TypeError', defect.property, defect.inside],
        OTHER_ERRORS,
      ),
      {
        name: 'the build is named',
        passed: mentions(finding?.summary.replace(/\bv(?=\d)/gi, ''), version),
        guard: true,
        expected: version,
        found: finding?.summary ?? 'nothing',
      },
      checkOnset('the onset is right', finding?.onset, timeAt(ctx, onset), 4),
      checkFigure('the number of failures is right', finding?.size?.affected, total, { share: 0.2 }),
      await checkTraces(ctx, finding, incident),
      {
        ...checkRuledOut(
          finding,
          [
            [innocent, innocentVersion],
            ['DeprecationWarning', 'deprecation', 'deprecated'],
          ],
          2,
        ),
        required: false,
      },
    ],
    facts:
      `${culprit} ${version} reached one pod at ${timeAt(ctx, onset).toISOString()} and two more at two-minute steps, and then ` +
      `paused at 3 of 6 (${pods.join(', ')}). On those pods every request with ${defect.key} ${defect.values.join(' or ')} fails, ${total} so far, ` +
      `on a TypeError about ${defect.property} in ${defect.inside} that only one failure in seven logs. The rollout of ${innocent} ` +
      `${innocentVersion} is healthy, and the new pods' deprecation warnings are harmless.`,
    chart: await spanChart(ctx, {
      title: `Error rate of ${culprit}`,
      value: 'errorRate',
      series: {
        'new pods': { service: culprit, sql: onNewPod },
        'old pods': { service: culprit, sql: `NOT ${onNewPod}` },
      },
      onsets: [onset],
    }),
  };
};

export default score;
