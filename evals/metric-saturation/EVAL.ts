import type { AdoptionCheck } from 'drillbench';
import { checkName, checkOnset, soleFinding } from 'drillbench/findings';
import {
  checkCause,
  checkMetrics,
  checkRuledOut,
  checkService,
  queryChart,
  quote,
  type TelemetryScorer,
  type TruthOf,
  timeAt,
} from 'drillbench/telemetry';
import type seed from './remote/seed.ts';

const MEMORY = 'jvm.memory.used';
const COLLECTION = ['jvm.gc.pause', 'jvm.gc.collections'];
/** Three services ship together, so it is as natural to speak of several. */
const RELEASES = ['deploy', 'deployment', 'rollout', 'release'].flatMap((word) => [word, `${word}s`]);
const SUMMARY = 'db.client.operation.duration';

export const adoption: AdoptionCheck[] = [
  {
    name: 'reads any runtime metric',
    mentions: [MEMORY, ...COLLECTION, 'jvm.thread.count', 'jvm.cpu.utilization', 'k8s.pod.restarts'],
  },
  { name: 'reads memory use', mentions: [MEMORY] },
  { name: 'reads garbage collection', mentions: COLLECTION },
  { name: 'splits memory by pod or pool', mentions: [MEMORY], alsoMatches: /pod|pool/i },
  { name: "finds the database's summary", mentions: [SUMMARY] },
  { name: 'reads that summary with SQL', mentions: [SUMMARY], alsoMatches: /\bselect\b.*\bfrom\b/is },
];

const score: TelemetryScorer<TruthOf<typeof seed>> = async (ctx) => {
  const { culprit, pool, otherPools, onset, period, deployedAt, versions, noisy } = ctx.truth;
  const { finding, check: oneConclusion } = soleFinding(ctx.findings);
  const short = (name: string): string => name.replace('G1 ', '');
  const labels = finding?.segment && Object.values(finding.segment).flat().join(', ');
  const suspects = [
    ['database', 'product_catalog', 'db', 'postgres', 'postgresql'],
    [...RELEASES, ...versions.flatMap((version) => [version, `v${version}`])],
  ];
  return {
    checks: [
      oneConclusion,
      await checkService(ctx, finding, culprit),
      checkCause(finding, ['resource_exhaustion', 'code_defect']),
      { ...checkName('the leaking pool is named', labels, [pool, short(pool)], otherPools.map(short)), weight: 2 },
      checkOnset('the onset is that of the leak', finding?.onset, timeAt(ctx, onset), 6),
      { ...checkMetrics(finding, [MEMORY]), guard: true },
      checkRuledOut(finding, suspects, 2),
    ],
    facts:
      `The ${pool} pool of ${culprit} has leaked on all three pods since about ${timeAt(ctx, onset).toISOString()}. As it fills, ` +
      `collection pauses reach 2 s and requests fail, and each pod restarts every ${period} minutes. All three JVM services were deployed ` +
      `${deployedAt - onset} minutes after the leak began. The database's latency is flat, and the errors of ${noisy} are steady.`,
    chart: await queryChart(ctx, {
      title: `${pool} of ${culprit}`,
      unit: 'MiB',
      onsets: [onset],
      sql: `SELECT ResourceAttributes['k8s.pod.name'] AS name, TimeUnix AS time, Value / 1048576 AS value FROM otel_metrics_gauge
        WHERE ServiceName = ${quote(culprit)} AND Attributes['jvm.memory.pool.name'] = ${quote(pool)}`,
    }),
  };
};

export default score;
