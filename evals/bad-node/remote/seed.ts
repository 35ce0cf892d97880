import {
  casting,
  chatter,
  defineSeed,
  dependencyFailures,
  EVERYDAY_FAILURES,
  everydayErrors,
  partOf,
  release,
  shop,
} from 'drillbench/telemetry';

const [NODE, ZONE] = ['k8s.node.name', 'cloud.availability_zone'];
const BUSY = ['catalog-service', 'search-service', 'cart-service', 'auth-service', 'recommendation-service'] as const;
const FAILURES = [
  ...EVERYDAY_FAILURES,
  { type: 'ConnectionResetError', message: ['read: connection reset by peer', 'write: broken pipe'], status: 502 },
  { type: 'IoTimeoutError', message: 'i/o timeout on socket {int:12-900}', status: 504 },
];

/** Whatever runs on one node, or in one zone, fails a little, in the ways that everything fails on a good day. */
export default defineSeed((random) => {
  const { world, entries, service, cluster: home } = shop(random, { regions: 2, nodesPerRegion: 9, podsPerService: 6 });
  const key = random.deal('extent', [NODE, ZONE, NODE]);
  const onset = -random.int(24, 36);

  // A node that serves few requests would fail too few to be dated at a low volume.
  const load = (node: string): number =>
    Object.entries(entries)
      .filter(([ref]) => world.services[ref.split('/')[0] ?? '']?.pods.some((pod) => pod.resource[NODE] === node))
      .reduce((sum, [, weight]) => sum + weight, 0);
  const used = home.nodes.toSorted((a, b) => load(b.name) - load(a.name)).slice(0, 12);
  const zones = [...new Set(home.nodes.map(({ zone }) => zone))];
  const culprit = key === NODE ? random.pick(used).name : random.deal('zone', zones);
  const noisy = random.pick(used.filter(({ name, zone }) => name !== culprit && zone !== culprit)).name;

  const cast = casting(random, BUSY);
  const [shipped, flaky, over] = [service(cast()), service(cast()), service(cast())];
  const rollout = release(home, world.services, shipped.name, onset - 1);
  const blip = random.pick(over.dependencies);
  const names = Object.keys(world.services);

  return {
    scenario: {
      minutes: 60,
      scrapeSeconds: 120,
      ...world,
      traffic: [{ entry: entries, perMinute: 3000, count: 12_000 }],
      faults: [
        {
          story: 'incident',
          on: '*',
          where: { [key]: culprit },
          from: onset,
          share: key === NODE ? 0.26 : 0.14,
          fail: FAILURES,
        },
        {
          story: 'over',
          on: blip.ref,
          from: -52,
          to: -49,
          plant: { count: 60, entry: over.ref },
          ...random.pick(dependencyFailures(blip)),
        },
        everydayErrors(flaky.ref, 0.03),
        { on: '*', share: 0.004, fail: FAILURES },
      ],
      logs: [
        rollout.log,
        chatter(names, 4000),
        {
          story: 'a busy node that hurts nothing',
          service: names.filter((name) => world.services[name]?.pods.some((pod) => pod.resource[NODE] === noisy)),
          where: { [NODE]: noisy },
          from: onset + 1,
          count: 150,
          lines: [{ severity: 'WARN', event: 'cpu.throttled', body: 'throttled for {int:2-9} ms on {k8s.node.name}' }],
        },
      ],
      metrics: partOf('incident', { [key]: culprit }, [
        {
          name: 'container.cpu.utilization',
          type: 'gauge',
          unit: '1',
          description: 'Share of the CPU limit in use',
          service: names,
          read: ({ resource, minute, noise }) =>
            (resource[NODE] === noisy && minute > onset ? 0.8 : 0.3) + 0.1 * noise(),
        },
      ]),
    },
    truth: { culprit, key, onset, noisy, shipped: shipped.name, version: rollout.version, flaky: flaky.name, blip },
  };
});
