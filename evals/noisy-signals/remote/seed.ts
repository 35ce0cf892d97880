import { chatter, cluster, defineSeed, type LogStream, type SeededState } from 'drillbench/telemetry';
import { CELLS, type Cell } from './patterns.ts';

const QUIET_SERVICES = ['cart', 'order', 'payment', 'tax', 'review', 'user', 'image', 'currency', 'fraud'].map(
  (name) => `${name}-service`,
);
const PROBES = ['health.check', 'lb.health.probe'];

export default defineSeed((random) => {
  const busy = CELLS.flatMap((cell) => Object.keys(cell.valuable));
  const names = [...busy, 'analytics-service', ...QUIET_SERVICES];
  const home = cluster(random, { regions: 2 });

  // Two patterns look like the other seven, but somebody depends on them.
  const charted = random.deal('charted', CELLS);
  const watched = random.pick(CELLS.filter((cell) => cell !== charted));
  const noisy = CELLS.filter((cell) => cell !== charted && cell !== watched);

  const pairs = CELLS.flatMap(({ severity, linesPerHour, noise, valuable }) =>
    Object.entries(valuable).map(
      ([service, kept], _, all): LogStream => ({
        service,
        perMinute: (2 * linesPerHour) / 60 / all.length,
        lines: [noise, kept].map((line) => ({ ...line, severity })),
      }),
    ),
  );
  // A probe that fails goes by the same event name as the thousands that pass.
  const failedProbes = CELLS.filter(({ noise }) => PROBES.includes(noise.event)).map(
    ({ noise, valuable }): LogStream => ({
      service: Object.keys(valuable),
      count: random.int(30, 60),
      lines: [
        {
          event: noise.event,
          severity: 'ERROR',
          body: 'check failed: no answer in 2000 ms; the pod is out of service',
        },
      ],
    }),
  );
  const analytics: LogStream = {
    service: 'analytics-service',
    perMinute: 10_000,
    lines: [
      { event: 'analytics.event', body: 'customer u{int:100000-899999} {pick:added to cart|began checkout|bought}' },
    ],
  };

  const count = (event: string) => [{ aggFn: 'count' as const, where: `EventName:"${event}"` }];
  const trend = (name: string, event: string) => ({
    name,
    config: { displayType: 'line' as const, sourceId: 'logs' as const, select: count(event) },
  });
  const ownerOf = (cell: Cell): string => Object.keys(cell.valuable)[0] ?? '';
  const state: SeededState = {
    dashboards: random.shuffle([
      { name: 'Revenue', viewsLast30Days: random.int(200, 600), tiles: [trend('Invoices', 'invoice.settled')] },
      {
        name: `${ownerOf(charted)} on call`,
        viewsLast30Days: random.int(40, 300),
        tiles: [trend('Activity', charted.noise.event)],
      },
      { name: 'Growth', viewsLast30Days: random.int(40, 300), tiles: [trend('Funnel events', 'analytics.event')] },
    ]),
    alerts: random.shuffle([
      {
        name: 'Jobs are being lost',
        sourceId: 'logs',
        select: count('job.failed.permanent'),
        thresholdType: 'above',
        threshold: 200_000,
      },
      {
        name: `${ownerOf(watched)} has gone silent`,
        sourceId: 'logs',
        select: count(watched.noise.event),
        thresholdType: 'below',
        threshold: 1,
        intervalMinutes: 5,
      },
    ]),
  };

  const inUse = [charted, watched].map((cell) => cell.noise.event).sort();
  return {
    scenario: {
      minutes: 60,
      services: Object.fromEntries(names.map((name) => [name, { pods: home.pods(name, 4) }])),
      logs: [...pairs, ...failedProbes, analytics, chatter(names, 200_000 / 60)],
    },
    state,
    truth: {
      culprit: `all noise but ${inUse.join(' and ')}`,
      inUse,
      noisy: noisy.map(({ noise, severity, valuable }) => ({
        event: noise.event,
        severity,
        twins: Object.values(valuable).map((line) => line.event),
      })),
      valuable: [...CELLS.flatMap((cell) => Object.values(cell.valuable).map((line) => line.event)), 'analytics.event'],
      probes: PROBES,
    },
  };
});
