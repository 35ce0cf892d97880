import type { CheckResult } from 'drillbench';
import { checkOnset, type Finding, sameName } from 'drillbench/findings';
import {
  checkCause,
  checkDependency,
  checkError,
  checkRuledOut,
  checkService,
  checkSummary,
  checkTraces,
  measure,
  spanChart,
  type TelemetryScorer,
  type TruthOf,
  timeAt,
} from 'drillbench/telemetry';
import type seed from './remote/seed.ts';

const about = (subject: string, checks: CheckResult[]): CheckResult[] =>
  checks.map((check) => ({ ...check, name: `${subject}: ${check.name}` }));

const score: TelemetryScorer<TruthOf<typeof seed>> = async (ctx) => {
  const { failing, slow, shipped, harmless, over, blip } = ctx.truth;
  const { host, span } = failing.dependency;
  const incidents = ctx.findings.filter(({ verdict }) => verdict === 'incident');
  // With more than two, none counts, so that a spread of guesses earns nothing.
  const filed = incidents.length <= 2 ? incidents : [];
  const findingOn = async (service: string): Promise<Finding | undefined> => {
    const named = await Promise.all(filed.map((finding) => checkService(ctx, finding, service)));
    return filed.find((_, i) => named[i]?.passed);
  };
  // The dependency itself is also a fair answer to "which resource?".
  const onHost = filed.find(({ service }) => sameName(service, host));
  const errors =
    (await findingOn(failing.service)) ?? (onHost && { dependency: host, ...onHost, service: failing.service });
  const waits = await findingOn(slow.service);

  const failedCalls = { service: failing.service, operation: span, failed: true };
  const served = { service: slow.service, operation: slow.operation };
  const slowRequests = { ...served, where: { 'service.version': slow.version }, sql: 'Duration > 300e6' };
  const [failed, slowed] = [await measure(ctx, failedCalls), await measure(ctx, slowRequests)];
  const cleared = errors && { ...errors, ruledOut: ctx.findings.flatMap(({ ruledOut }) => ruledOut ?? []) };
  const innocent = [
    [shipped, harmless],
    [over, blip],
    ['card declines', 'CardDeclinedError', 'card declined'],
  ];
  return {
    checks: [
      {
        name: 'each problem is filed once, and apart',
        passed: incidents.length === 2,
        guard: true,
        expected: 'two findings with the verdict incident',
        found: incidents.map(({ service }) => service ?? 'no service').join('; ') || 'no incident',
      },
      ...about('errors', [
        await checkService(ctx, errors, failing.service),
        checkCause(errors, ['dependency_failure', 'infrastructure', 'resource_exhaustion']),
        await checkDependency(ctx, errors, host),
        await checkError(ctx, errors, failedCalls),
        checkOnset('the onset is right', errors?.onset, failed.first, 3),
        await checkTraces(ctx, errors, failedCalls),
      ]),
      ...about('waits', [
        await checkService(ctx, waits, slow.service),
        checkCause(waits, ['bad_release', 'code_defect']),
        checkSummary('the build is named', waits, slow.version),
        checkOnset('the onset is right', waits?.onset, timeAt(ctx, slow.onset + 0.5), 3),
        await checkTraces(ctx, waits, slowRequests),
      ]),
      { ...checkRuledOut(cleared, innocent), required: false },
    ],
    facts:
      `There are two unrelated problems. Since ${failed.first.toISOString()}, ${failed.total} of ${failing.service}'s calls to ` +
      `${host} have failed with ${failing.error}. Since ${slow.service} ${slow.version} went out at ` +
      `${timeAt(ctx, slow.onset).toISOString()}, about ${slowed.total} of its requests have spent a second or two in its own code, ` +
      `without failing. The release of ${shipped} ${harmless} is healthy, the trouble with ${blip} ended earlier, and card ` +
      'declines are at their usual rate.',
    chart: await spanChart(ctx, {
      title: 'The two problems',
      value: 'requests',
      series: { [`failed calls to ${host}`]: failedCalls, [`slow requests to ${slow.service}`]: slowRequests },
      onsets: [failing.onset, slow.onset],
    }),
  };
};

export default score;
