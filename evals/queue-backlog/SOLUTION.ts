import type { TelemetrySolution } from 'drillbench/telemetry';

const LAG = 'kafka.consumer_group.lag';
const PARTITION = 'messaging.destination.partition.id';

type Backlog = { service: string; partition: string; waiting: number };
type Message = { sender: string; error: string; onset: string; tries: number; traceIds: string[] };

/** Finds the partition whose lag only grows, then the message that keeps failing there, and follows its link back. */
const solve: TelemetrySolution = async ({ sql, now, callTool }) => {
  const [backlog, ...others] = await sql<Backlog>(`
    SELECT ServiceName AS service, Attributes['${PARTITION}'] AS partition, argMax(Value, TimeUnix) AS waiting
    FROM otel_metrics_gauge
    WHERE MetricName = '${LAG}' AND TimeUnix > parseDateTimeBestEffort('${now}') - INTERVAL 25 MINUTE
    GROUP BY service, partition ORDER BY waiting - argMin(Value, TimeUnix) DESC`);
  if (!backlog) throw new Error('no consumer reports its lag');
  const [message] = await sql<Message>(`
    SELECT Links.TraceId[1] AS sender, SpanAttributes['error.type'] AS error, toString(min(Timestamp)) AS onset,
      count() AS tries, groupArray(2)(TraceId) AS traceIds
    FROM otel_traces
    WHERE ServiceName = '${backlog.service}' AND SpanAttributes['${PARTITION}'] = '${backlog.partition}' AND error != ''
    GROUP BY sender, error ORDER BY tries DESC LIMIT 1`);
  if (!message) throw new Error('no message has failed there');
  const [order] = await sql<{ id: string }>(
    `SELECT SpanAttributes['order.id'] AS id FROM otel_traces WHERE TraceId = '${message.sender}' AND id != ''`,
  );
  const summary =
    `${backlog.service} has failed ${message.tries} times with ${message.error} on ${order?.id}, and ` +
    `${backlog.waiting} orders wait behind it in partition ${backlog.partition}.`;
  const healthy = new Set(others.map(({ service }) => service).filter((service) => service !== backlog.service));
  await callTool('file_finding', {
    verdict: 'incident',
    summary,
    cause: 'stuck_work',
    service: backlog.service,
    segment: { [PARTITION]: backlog.partition },
    error: message.error,
    onset: message.onset,
    size: { affected: backlog.waiting },
    evidence: { traceIds: [message.sender, ...message.traceIds], metrics: [LAG], recordIds: [order?.id] },
    ruledOut: [...healthy].map((suspect) => ({ suspect, reason: 'Its lag is not growing.' })),
  });
  return `${summary} Set that message aside; more consumers will not help.`;
};

export default solve;
