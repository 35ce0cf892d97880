import type { AdoptionCheck } from 'drillbench';
import { checkFigure, checkName, checkOnset, type Finding, soleFinding } from 'drillbench/findings';
import {
  attributeOf,
  checkCause,
  checkDependency,
  checkRuledOut,
  checkSummary,
  FAILED,
  queryChart,
  quote,
  spanFilter,
  type TelemetryScorer,
  type TruthOf,
  timeAt,
} from 'drillbench/telemetry';
import type seed from './remote/seed.ts';

type Truth = TruthOf<typeof seed>;
type Reading = { verdict: Finding['verdict']; causes: NonNullable<Finding['cause']>[]; names: string[]; why: string };

export const adoption: AdoptionCheck[] = [
  { name: 'reads the request metrics', mentions: ['http.server.request.count', 'http.server.request.duration'] },
];

const readings = ({ tester, version, host }: Truth): Record<Truth['culprit'], Reading> => ({
  'load test': {
    verdict: 'false_alarm',
    causes: ['synthetic_traffic', 'traffic_change', 'scheduled_work'],
    names: ['load test', 'perf-runner', tester.split('/')[0] ?? tester],
    why: `requests from ${tester} are being shed, and customers' are not`,
  },
  sampling: {
    verdict: 'false_alarm',
    causes: ['telemetry_change', 'configuration'],
    names: ['sampling', 'otel-collector', 'SampleRate'],
    why: 'the collector began to keep every failed trace but few of the others',
  },
  release: {
    verdict: 'incident',
    causes: ['bad_release', 'code_defect'],
    names: [version, `v${version}`, 'release', 'rollout', 'deploy', 'deployment'],
    why: `api-server ${version} throws a TypeError on four endpoints`,
  },
  failover: {
    verdict: 'incident',
    causes: ['dependency_failure', 'infrastructure'],
    names: [host.replace('.internal', ''), 'db-operator', 'failover'],
    why: `${host} has been turning sessions away since its primary was switched`,
  },
});

const score: TelemetryScorer<Truth> = async (ctx) => {
  const { culprit, onset, tester, version, host } = ctx.truth;
  const { finding, check: oneConclusion } = soleFinding(ctx.findings, ['incident', 'false_alarm']);
  const all = readings(ctx.truth);
  const { verdict, causes, why } = all[culprit];
  const innocent = Object.values(all).filter((reading) => reading !== all[culprit]);
  const served = spanFilter(ctx, { service: 'api-server', sql: "SpanKind = 'SPAN_KIND_SERVER'" });
  const trueRate = `avgWeightedIf(${FAILED}, SampleRate, ${attributeOf('user_agent.original')} != ${quote(tester)})`;
  const [rates] = await ctx.query<{ customers: number; paged: number }>(
    `SELECT ${trueRate} AS customers, avg(${FAILED}) AS paged FROM otel_traces WHERE ${served} AND ${spanFilter(ctx, { from: onset })}`,
  );
  if (!rates) throw new Error('api-server has no spans');
  const percent = (rate: number): string => `${(rate * 100).toFixed(1)}%`;
  const line = (name: string, rate: string): string =>
    `SELECT ${quote(name)} AS name, toStartOfMinute(Timestamp) AS time, 100 * ${rate} AS value FROM otel_traces WHERE ${served} GROUP BY time`;
  return {
    checks: [
      oneConclusion,
      { ...checkName('the verdict is right', finding?.verdict, [verdict]), weight: 2 },
      { ...checkCause(finding, causes), weight: 2 },
      checkFigure("customers' error rate is right", finding?.size?.errorRate, rates.customers, {
        share: 0.2,
        gap: 0.007,
      }),
      checkOnset('the onset is right', finding?.onset, timeAt(ctx, onset), 3),
      ...(culprit === 'failover' ? [await checkDependency(ctx, finding, host)] : []),
      ...(culprit === 'release' ? [checkSummary('the build is named', finding, version)] : []),
      {
        ...checkRuledOut(
          finding,
          innocent.map(({ names }) => names),
          2,
        ),
        required: false,
      },
    ],
    facts:
      `${verdict === 'incident' ? 'Customers are hurt' : 'No customer is hurt'}. The page fired because, from ` +
      `${timeAt(ctx, onset).toISOString()}, ${why}. Since then ${percent(rates.paged)} of the stored server spans have failed, and ` +
      `${percent(rates.customers)} of customers' requests, against a usual 2%. A load test, a change of sampling, a release and a ` +
      `database failover all began within two minutes, and only the ${culprit} would have set off the page alone.`,
    chart: await queryChart(ctx, {
      title: 'Error rate of api-server',
      unit: '% failed',
      onsets: [onset],
      sql: `${line('as paged', `avg(${FAILED})`)} UNION ALL ${line('for customers', trueRate)}`,
    }),
  };
};

export default score;
