import type { Fault, LogStream } from '../scenario/activity.ts';
import type { Metric } from '../scenario/metric.ts';
import type { Failure, Weights } from '../scenario/world.ts';

/** The errors that any service has on a good day. They have messages, stacks and logs, as an incident's do. */
export const EVERYDAY_FAILURES: Failure[] = [
  { type: 'RequestAbortedError', message: 'client closed the connection after {ms} ms', status: 500 },
  {
    type: 'SerializationError',
    message: 'unexpected end of input at byte {int:200-9000}',
    stack: '    at decode (codec:{int:40-90})',
  },
  { type: 'ConcurrencyLimitError', message: 'shed request: {int:64-128} already in flight', status: 503 },
  {
    type: 'StaleWriteError',
    message: 'record {hex:10} changed while it was being updated',
    stack: '    at commit (store:212)',
  },
];

/** A steady share of these operations fails, in the everyday ways. */
export const everydayErrors = (on: Fault['on'], share: number): Fault => ({ on, share, fail: EVERYDAY_FAILURES });

/** The ordinary lines that services write between requests, a few warnings and handled errors among them. */
export function chatter(service: Weights, perMinute: number): LogStream {
  return {
    service,
    perMinute,
    lines: [
      { weight: 30, severity: 'DEBUG', event: 'pool.stats', body: 'connection pool: {int:2-18} busy, {int:4-30} idle' },
      { weight: 24, event: 'cache.refresh', body: 'refreshed {int:10-900} local cache entries in {int:1-40} ms' },
      {
        weight: 18,
        severity: 'DEBUG',
        event: 'flag.evaluated',
        body: 'flag {pick:dark-mode|new-footer|fast-path} is {pick:on|off}',
      },
      { weight: 14, event: 'session.renewed', body: 'renewed session {hex:12}' },
      { weight: 8, event: 'batch.flushed', body: 'flushed {int:20-512} records to the exporter' },
      {
        weight: 4,
        severity: 'WARN',
        event: 'client.slow',
        body: 'slow client 10.{int:20-24}.{int:0-47}.{int:4-250} is holding a connection',
      },
      { weight: 1, severity: 'WARN', event: 'config.stale', body: 'config is {int:31-90} s old; refreshing' },
      {
        weight: 1,
        severity: 'ERROR',
        event: 'exception.handled',
        body: 'handled {pick:ParseError|KeyError|CancelledError}; using the default',
      },
    ],
  };
}

/** Request counts and durations of these services or operations, worked out from their spans. */
export function requestMetrics(of: string | string[]): Metric[] {
  const attributes = { operation: '{operation}', 'http.response.status_code': '{status}' };
  return [
    {
      name: 'http.server.request.count',
      type: 'sum',
      unit: '{request}',
      description: 'Requests served',
      of,
      attributes,
    },
    {
      name: 'http.server.request.duration',
      type: 'histogram',
      unit: 'ms',
      description: 'Time to serve a request',
      of,
      attributes,
    },
  ];
}

/** CPU and memory gauges that wander a little and mean nothing. */
export function calmResources(service: string | string[]): Metric[] {
  return [
    {
      name: 'container.cpu.utilization',
      type: 'gauge',
      unit: '1',
      description: 'Share of the CPU limit in use',
      service,
      read: (scrape) => 0.24 + (scrape.service.length % 5) * 0.04 + 0.08 * scrape.noise(),
    },
    {
      name: 'container.memory.usage',
      type: 'gauge',
      unit: 'By',
      description: 'Memory in use',
      service,
      read: (scrape) => Math.round((380 + (scrape.service.length % 7) * 45 + 24 * scrape.noise()) * 2 ** 20),
    },
  ];
}

/** The same metrics, with the series that `where` selects marked for the leak audit as part of a story. */
export const partOf = (story: string, where: Metric['storyWhere'], metrics: Metric[]): Metric[] =>
  metrics.map((metric) => ({ ...metric, story, storyWhere: where }));

/** Long-tailed values with this median and p99, for a scripted histogram or summary. */
export function longTailed(noise: () => number, count: number, [median, p99]: [number, number]): number[] {
  const spread = Math.log(p99 / median) / Math.log(99);
  return Array.from({ length: count }, () => median * (1 / (0.002 + 0.996 * noise()) - 1) ** spread);
}
