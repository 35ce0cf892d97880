import { createRandom } from '#core';
import { cluster } from '../../src/worlds/cluster.ts';

export const HOSTILE = `it's \\ "quoted" $lane = $chunk'); DROP TABLE otel_logs; -- {{braces} é`;

/** One small world that uses every part of the scenario language. */
export function everyFeature() {
  const home = cluster(createRandom(1), { regions: 2 });
  const service = (name, operations, pods = home.pods(name, 2)) => ({ pods, operations });
  const { pods } = home.rollOut(home.pods('list', 2, { version: '1' }), { version: '2', at: [-10, -10] });
  const down = { type: 'Down', message: ['down {hex:4}', 'still down'], status: 503 };
  const of = 'web';
  return {
    minutes: 20,
    routeBy: 'cloud.region',
    traits: {
      'cloud.region': { values: home.regions },
      tier: { values: { free: 3, paid: 1 } },
      flag: { values: { on: 1, off: 9 }, given: [{ where: { tier: 'paid' }, values: 'on' }] },
      partition: { values: ['0', '1', '2'] },
      order: 'o-{uuid}',
    },
    services: {
      web: service('web', {
        home: {
          ms: [10, 80],
          attributes: {
            tier: '{tier}',
            flag: '{flag}',
            order: '{order}',
            status: '{status}',
            SampleRate: '{sampleRate}',
            [HOSTILE]: HOSTILE,
          },
          calls: [
            'auth/check',
            { call: 'ads/pick', optional: true },
            { call: 'list/items', parallel: true },
            { call: 'pay/charge', chance: 0.1 },
          ],
          logs: [{ body: '{order} took {ms} ms, n={int:5-7} big={int:100000-999999}' }],
        },
        buy: { ms: 5, calls: [{ call: 'stock/hold', attempts: 3, backoffMs: 20 }, 'web/publish'] },
        publish: { kind: 'producer', ms: 1, calls: [{ call: 'worker/process', queuedMs: [50, 100] }] },
        job: { ms: 900 },
      }),
      auth: service('auth', { check: { ms: 2 } }),
      ads: service('ads', { pick: { ms: 20 } }),
      pay: service('pay', { charge: { ms: 5 } }),
      stock: service('stock', { hold: { ms: 3, attributes: { attempt: '{attempt}' } } }),
      worker: service('worker', { process: { kind: 'consumer', ms: 4, attributes: { partition: '{partition}' } } }),
      list: service(
        'list',
        {
          items: {
            ms: 4,
            calls: ['list/query', { call: 'list/query', times: [5, 8], where: { 'service.version': '2' } }],
          },
          query: { kind: 'client', ms: 1 },
        },
        pods,
      ),
    },
    traffic: [
      { entry: { 'web/home': 3, 'web/buy': 1 }, perMinute: 500 },
      { entry: 'web/job', count: 4, from: -18, repeat: { every: 5, lasting: 1 } },
    ],
    sampling: [{ from: -4, to: -2, oneIn: 10, failedOneIn: 1 }],
    faults: [
      { story: 'auth', on: 'auth', from: -15, to: -12, where: { tier: 'paid' }, fail: down },
      {
        story: 'planted',
        on: 'pay/charge',
        from: -8,
        to: -5,
        plant: { count: 9, entry: 'web/home' },
        addMs: 1500,
        fail: { type: 'Late', message: 'late' },
      },
      { on: 'ads', share: 0.2, fail: { ...down, logged: 0 } },
      { on: 'stock', share: 0.5, fail: down },
      { story: 'stuck', on: 'worker', from: -6, where: { partition: '1' }, stall: true },
      { on: 'auth', from: -10, slowBy: 3, log: { severity: 'warn', body: 'slow on {k8s.pod.name}' } },
    ],
    logs: [{ service: ['web', 'auth'], count: 300, lines: [{ body: HOSTILE, event: 'noise' }] }],
    metrics: [
      { name: 'requests', type: 'sum', of, attributes: { status: '{status}', tier: '{tier}' } },
      { name: 'latency', type: 'histogram', unit: 'ms', of },
      { name: 'latency.exp', type: 'exponentialHistogram', unit: 's', of },
      { name: 'latency.summary', type: 'summary', unit: 'ms', of },
      { name: 'lag', type: 'gauge', of: 'worker', attributes: { partition: '{partition}' } },
      {
        name: 'level',
        type: 'gauge',
        service: 'list',
        attributes: { pool: ['a', 'b'] },
        read: ({ minute }) => 100 + minute,
      },
      { name: 'pauses', type: 'histogram', service: 'auth', read: () => [1, 5, 6, 20_000] },
      {
        name: 'hits',
        type: 'sum',
        service: 'auth',
        read: () => 70,
        split: { attribute: 'user', value: 'u{hex:9}', count: 50, churnMinutes: 10 },
      },
    ],
  };
}
