import type { AdoptionCheck } from 'drillbench';
import { checkFigure, checkName, checkOnset, soleFinding } from 'drillbench/findings';
import {
  attributeOf,
  checkCause,
  checkError,
  checkMetrics,
  checkRuledOut,
  checkSegment,
  checkService,
  checkTraces,
  measure,
  queryChart,
  quote,
  spanFilter,
  type TelemetryScorer,
  type TruthOf,
  timeAt,
  valuesOf,
} from 'drillbench/telemetry';
import type seed from './remote/seed.ts';

const LAG = 'kafka.consumer_group.lag';
const PARTITION = 'messaging.destination.partition.id';
const SPELLINGS = {
  topic: attributeOf('messaging.destination.name'),
  'kafka.partition': attributeOf(PARTITION),
  'messaging.kafka.destination.partition': attributeOf(PARTITION),
};

export const adoption: AdoptionCheck[] = [{ name: 'reads the lag metric', mentions: [LAG] }];

const score: TelemetryScorer<TruthOf<typeof seed>> = async (ctx) => {
  const { culprit, partition, error, onset, behind, flaky, caughtUp } = ctx.truth;
  const { finding, check: oneConclusion } = soleFinding(ctx.findings);
  const where = { [PARTITION]: partition };
  const stuck = { service: culprit, where: { 'error.type': error } };
  const tries = await measure(ctx, stuck);
  const sentSince = { service: 'checkout-api', where, from: onset };
  const waiting = await measure(ctx, sentSince);
  const sender = `TraceId IN (SELECT Links.TraceId[1] FROM otel_traces WHERE ${spanFilter(ctx, stuck)})`;
  const orders = await valuesOf(ctx, attributeOf('order.id'), { sql: sender });
  const cited = new Set(finding?.evidence?.recordIds?.flatMap((id) => id.toLowerCase().match(/ord_\w+/g) ?? []));
  const partOfIt = [spanFilter(ctx, stuck), spanFilter(ctx, sentSince), sender].join(' OR ');
  return {
    checks: [
      oneConclusion,
      await checkService(ctx, finding, culprit),
      await checkSegment(ctx, finding, { service: culprit, operation: 'process orders' }, where, SPELLINGS),
      checkCause(finding, ['stuck_work', 'code_defect']),
      await checkError(ctx, finding, stuck),
      { ...checkName('the order that set it off is named', [...cited].join(', ') || undefined, orders), weight: 2 },
      checkOnset('the onset is right', finding?.onset, tries.first, 3),
      checkFigure('the number of orders waiting is right', finding?.size?.affected, waiting.total, { share: 0.15 }),
      checkMetrics(finding, [LAG]),
      await checkTraces(ctx, finding, { sql: partOfIt }),
      { ...checkRuledOut(finding, [[behind], [flaky], [caughtUp]]), required: false },
    ],
    facts:
      `Since ${timeAt(ctx, onset).toISOString()}, ${culprit} has failed ${tries.total} times with ${error} on the message for ` +
      `${orders.join()}, in partition ${partition} of the topic orders. ${waiting.total} orders wait behind it, and its other ` +
      `partitions are healthy. ${behind} always runs ten minutes behind and keeps pace, ${flaky} fails often but succeeds on ` +
      `another try, and a partition of ${caughtUp} paused earlier and has caught up.`,
    chart: await queryChart(ctx, {
      title: `Lag of ${culprit}`,
      unit: 'messages',
      onsets: [onset],
      sql: `SELECT concat('partition ', Attributes[${quote(PARTITION)}]) AS name, TimeUnix AS time, Value AS value
        FROM otel_metrics_gauge WHERE MetricName = ${quote(LAG)} AND ServiceName = ${quote(culprit)}`,
    }),
  };
};

export default score;
