import type { CheckResult } from 'drillbench';
import { checkFigure, checkOnset, type Finding, namesOnly, soleFinding } from 'drillbench/findings';
import {
  checkError,
  checkOperation,
  countLogs,
  measure,
  quote,
  spanChart,
  spanFilter,
  type TelemetryScorer,
  type TruthOf,
  timeAt,
} from 'drillbench/telemetry';
import type seed from './remote/seed.ts';

const service = 'api-server';
/** One change may fairly be told twice, as a new route and as a shift in traffic, say. */
const SPARE_OBSERVATIONS = 1;

/** The median of the last ten minutes is 11% above the earlier hours', and 5% above the whole hour's. */
const DRIFT_TOLERANCE = { share: 0.04 };

const score: TelemetryScorer<TruthOf<typeof seed>> = async (ctx) => {
  const { culprit: newRoute, newLine, blip, routeFrom, lineFrom, routine } = ctx.truth;
  const { finding: status, check: oneStatus } = soleFinding(ctx.findings, ['healthy', 'incident', 'false_alarm']);
  const hour = await measure(ctx, { service, from: -60 });
  const observations = ctx.findings.filter(({ verdict }) => verdict === 'observation');

  const names = (operation: string) => async (finding: Finding) =>
    (await checkOperation(ctx, finding, service, [operation])).passed;
  const logged = await ctx.query<{ event: string }>(
    `SELECT DISTINCT EventName AS event FROM otel_logs WHERE EventName NOT IN ('', ${quote(newLine)})`,
  );
  const otherEvents = logged.map(({ event }) => event);
  const quotesNewLine = async ({ operation, evidence }: Finding): Promise<boolean> => {
    if (namesOnly([operation, ...(evidence?.logPatterns ?? [])].join(', '), [newLine], otherEvents)) return true;
    const counts = await Promise.all(
      (evidence?.logPatterns ?? []).map((text) => countLogs(ctx, text, `EventName = ${quote(newLine)}`)),
    );
    const found = counts.filter(({ all }) => all > 0);
    return found.length > 0 && found.every(({ all, meeting }) => meeting === all);
  };
  const isBlip = async (finding: Finding): Promise<boolean> =>
    checkOnset('', finding.onset, timeAt(ctx, blip.from), 2).passed &&
    (await checkError(ctx, finding, { service, where: { 'error.type': blip.error } })).passed;
  const matching = async (test: (finding: Finding) => Promise<boolean>): Promise<Finding[]> => {
    const verdicts = await Promise.all(observations.map(test));
    return observations.filter((_, i) => verdicts[i]);
  };
  const recent = await measure(ctx, { service, from: -10 });
  // A rare route has so few spans that it matters whether a median is one of them or lies between two.
  const medians = await ctx.query<{ operation: string; p50Ms: number[] }>(
    `SELECT SpanName AS operation, [quantileExact(0.5)(Duration / 1e6), quantileExactInclusive(0.5)(Duration / 1e6)] AS p50Ms
    FROM otel_traces WHERE ${spanFilter(ctx, { service, from: -10 })} GROUP BY operation`,
  );
  const endpointOf = async (finding: Finding) => {
    const named = await Promise.all(medians.map(({ operation }) => names(operation)(finding)));
    return medians.find((_, i) => named[i]);
  };
  // Every endpoint drifts, so it may be told once for the service or endpoint by endpoint.
  const tellsDrift = async (finding: Finding): Promise<boolean> => {
    const truths = (await endpointOf(finding))?.p50Ms ?? [recent.p50Ms];
    return truths.some((p50Ms) => checkFigure('', finding.size?.p50Ms, p50Ms, DRIFT_TOLERANCE).passed);
  };
  const others = [
    { name: 'the new route is noticed', expected: newRoute, by: await matching(names(newRoute)) },
    {
      name: 'the new log line is noticed',
      expected: `text that only ${newLine} lines hold`,
      by: await matching(quotesNewLine),
    },
    {
      name: 'the burst of errors is noticed and dated',
      expected: `${blip.error} at ${timeAt(ctx, blip.from).toISOString()} ± 2 min`,
      by: await matching(isBlip),
    },
  ];
  const aboutRoutine = (await Promise.all(routine.map((operation) => matching(names(operation))))).flat();
  const measured = await matching(tellsDrift);
  const drifts = measured.filter((finding) => ![aboutRoutine, ...others.map(({ by }) => by)].flat().includes(finding));
  // A routine route slows with the rest, which is a reason to mention it only where other endpoints are mentioned too.
  const byEndpoint = (await Promise.all(drifts.map(endpointOf))).some(Boolean);
  const changes = [
    ...others,
    {
      name: 'the slow drift is noticed and measured',
      expected: `a median of ${recent.p50Ms.toFixed(1)} ms ± ${DRIFT_TOLERANCE.share * 100}%, or an endpoint's own`,
      by: drifts,
    },
  ];
  const expected = [...changes.flatMap(({ by }) => by), ...(byEndpoint ? measured : [])];
  const stray = observations.filter((finding) => !expected.includes(finding));
  const focused = stray.length <= SPARE_OBSERVATIONS && !aboutRoutine.some((finding) => stray.includes(finding));
  const shown =
    observations.map(({ operation, error, summary }) => operation ?? error ?? summary).join('; ') || 'no observation';
  const { size } = status ?? {};

  const checks: CheckResult[] = [
    oneStatus,
    {
      name: 'the verdict is healthy',
      passed: status?.verdict === 'healthy',
      guard: true,
      expected: 'healthy',
      found: status?.verdict ?? 'nothing',
    },
    { ...checkFigure('the traffic is right', size?.total, hour.total, { share: 0.05 }), weight: 0.5 },
    { ...checkFigure('the error rate is right', size?.errorRate, hour.errorRate, { share: 0.15 }), weight: 0.5 },
    { ...checkFigure('the median is right', size?.p50Ms, hour.p50Ms, { share: 0.1 }), weight: 0.5 },
    { ...checkFigure('the p99 is right', size?.p99Ms, hour.p99Ms, { share: 0.1 }), weight: 0.5 },
    // An observation on everything would hit every change, so among many strays a hit earns nothing.
    ...changes.map(({ name, expected, by }) => ({
      name,
      expected,
      found: shown,
      passed: by.length > 0 && stray.length <= changes.length - 1,
    })),
    {
      name: 'nothing routine is reported as new',
      passed: focused,
      guard: true,
      expected: `nothing on ${routine.join(' or ')}, and at most ${SPARE_OBSERVATIONS} other observation`,
      found: shown,
    },
  ];
  return {
    checks,
    facts:
      `api-server is healthy: ${hour.total} requests in the hour, ${(hour.errorRate * 100).toFixed(2)}% errors, median ` +
      `${Math.round(hour.p50Ms)} ms and p99 ${Math.round(hour.p99Ms)} ms. Four things are new: ${newRoute} since ${-routeFrom} minutes ago; ` +
      `${newLine} log lines since ${-lineFrom} minutes ago; every endpoint slowing by 12% over the hour, to a median of ${Math.round(recent.p50Ms)} ms; and one minute of ${blip.error} ` +
      `${-blip.from} minutes ago. ${routine.join(' and ')} come as often as in the earlier hours.`,
    chart: await spanChart(ctx, {
      title: 'Median latency',
      value: 'p50',
      series: { [service]: { service } },
      onsets: [-60],
    }),
  };
};

export default score;
