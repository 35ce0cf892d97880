import { checkOnset, soleFinding } from 'drillbench/findings';
import {
  checkCause,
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

const score: TelemetryScorer<TruthOf<typeof seed>> = async (ctx) => {
  const { culprit, victim, route, database, attempts, onset, recovered } = ctx.truth;
  const { busiest, fansOut, patient, retriesElsewhere, shipped } = ctx.truth;
  const { finding, check: oneConclusion } = soleFinding(ctx.findings);
  const calls = { service: culprit, operation: route };
  const made = await measure(ctx, { ...calls, from: recovered });
  const received = await measure(ctx, { service: victim, operation: route, from: recovered });
  const innocent = [database, victim, busiest, fansOut, patient, retriesElsewhere, shipped];
  const suspects = innocent.map((name) => [name, name.replace(/\.internal$/, '')]);
  return {
    checks: [
      oneConclusion,
      await checkService(ctx, finding, culprit),
      checkCause(finding, ['excess_calls', 'configuration', 'code_defect', 'resource_exhaustion']),
      // The blip and the overload that follows it are both fair starts.
      checkOnset('the onset is right', finding?.onset, timeAt(ctx, (onset + recovered) / 2), 3),
      await checkTraces(ctx, finding, { ...calls, from: onset - 0.1, failed: true }),
      { ...checkSummary('the overloaded service is named', finding, victim), required: false },
      { ...checkRuledOut(finding, suspects, 2), required: false },
    ],
    facts:
      `${database} refused connections for two minutes from ${timeAt(ctx, onset).toISOString()}, and has been well since. ` +
      `${culprit} tries each call to ${victim} up to ${attempts} times with no pause. Since the blip its ${made.traces} requests ` +
      `have made ${made.total} of the ${received.total} calls to ${victim}, which sheds ${Math.round(received.errorRate * 100)}% ` +
      `of them. ${busiest} fails the most requests but never retries, ${fansOut} has always made several calls a request, ` +
      `${patient} retries once after a pause, ${retriesElsewhere} retries only an outside API, and the releases of ` +
      `${shipped} and ${victim} changed nothing.`,
    chart: await spanChart(ctx, {
      title: `Calls to ${victim}`,
      value: 'requests',
      series: {
        [culprit]: calls,
        'all others': { service: [busiest, fansOut, patient, retriesElsewhere, shipped], operation: route },
      },
      onsets: [onset],
    }),
  };
};

export default score;
