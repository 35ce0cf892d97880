import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { createRandom } from '#core';
import { auditSnapshot } from '../src/audit/audit.ts';
import { IN_BLOCKS } from '../src/generate/table-order.ts';
import { partOf, requestMetrics } from '../src/worlds/background.ts';
import { cluster } from '../src/worlds/cluster.ts';
import { generated } from './support/generated.ts';

const home = cluster(createRandom(1));
const fail = { type: 'Down', message: 'down' };

function world({ pods = home.pods('pay', 2), attributes = {}, everyday = 0.05, fault = {} } = {}) {
  return {
    minutes: 10,
    services: {
      web: { pods: home.pods('web', 2), operations: { home: { ms: 5 } } },
      pay: { pods, operations: { charge: { ms: 5, attributes } } },
    },
    traffic: [{ entry: 'web/home', perMinute: 300 }],
    faults: [
      { story: 'outage', on: 'pay', from: -3, plant: { count: 30, entry: 'pay/charge' }, fail, ...fault },
      { on: 'web', share: everyday, fail },
    ],
  };
}

async function audit(scenario, options = {}) {
  await using data = await generated(scenario, options);
  return await auditSnapshot(data, { scenario, evalId: 'pay-outage', seed: 7 });
}

/** Breaks the generator, so that it writes one column differently for the planted service. */
const writing = (usual, planted) => ({
  change(plan) {
    const chunk = plan.chunk.map((sql) =>
      sql.startsWith('INSERT INTO otel_traces')
        ? sql.replace(usual, (match) => `if(service = 'pay', ${planted}, ${match})`)
        : sql,
    );
    expect(chunk).not.toEqual(plan.chunk);
    return { ...plan, chunk };
  },
});

it('passes planted rows that look like the rest', async () => {
  expect(await audit(world())).toEqual([]);
});

it.each([
  ['resource keys', world({ pods: [{ resource: {} }] }), {}],
  ['attribute keys', world({ attributes: { planted: 'yes' } }), {}],
  ['empty fields', world({ everyday: 0 }), {}],
  [
    'ids',
    world(),
    writing('lower(hex(reinterpretAsFixedString(key)))', "upper(hex(reinterpretAsFixedString(key))) || '00'"),
  ],
  ['timing', world(), writing('duration * 1000', 'intDiv(duration, 1000) * 1000000')],
  ['scope', world(), writing(/'1\.\d+\.\d+'/, "'9'")],
])('catches planted rows that stand out by their %s', async (shape, scenario, options) => {
  expect(await audit(scenario, options)).toContainEqual(
    expect.stringContaining(`spans of the story "outage" stand out by their ${shape}`),
  );
});

it('catches planted rows that were written apart from the rest', async () => {
  const twice = (sql) => ["= 'pay'", "!= 'pay'"].map((test) => sql.replace(IN_BLOCKS, `WHERE service ${test} $&`));
  const change = (plan) => ({
    ...plan,
    chunk: plan.chunk.flatMap((sql) => (sql.startsWith('INSERT INTO otel_traces') ? twice(sql) : sql)),
  });
  expect(await audit(world(), { change })).toEqual([expect.stringContaining('stand out by their row order')]);
});

it('catches log lines that stand out, unless that is declared as evidence', async () => {
  const log = { body: 'odd', attributes: { planted: 'yes' } };
  expect(await audit(world({ fault: { log } }))).toEqual([
    expect.stringMatching(/logs of the story "outage" stand out by their attribute keys/),
  ]);
  expect(await audit(world({ fault: { log, evidence: ['attribute keys'] } }))).toEqual([]);
});

it("catches a story with no rows, and rows that hold the eval's name", async () => {
  const scenario = world({ fault: { fail: { type: 'Down', message: 'see PAY_OUTAGE' } } });
  scenario.faults.push({ story: 'unseen', on: 'web', share: 0, addMs: 1 });
  expect(await audit(scenario)).toEqual([
    'the scenario puts the name of its eval in the data, as "PAY_OUTAGE"; reword it',
    'the story "unseen" has no rows; give it a count, or plant it',
  ]);
});

it.each(['pay_outage', 'seed-7'])('catches a path that holds %s', async (name) => {
  const scenario = world();
  await using data = await generated(scenario);
  writeFileSync(join(data.dir, name), '');
  expect(await auditSnapshot(data, { scenario, evalId: 'pay-outage', seed: 7 })).toEqual([
    `an agent can read the eval's name or seed in "${name}"`,
  ]);
});

describe('metrics', () => {
  const read = ({ noise }) => noise();
  const gauge = { name: 'heap', type: 'gauge', unit: 'By', description: 'Heap in use', read };
  /** The culprit's series are an entry of their own, as a careless author would write them. */
  const measured = (planted = {}, { pods = home.pods('pay', 2), usual = {} } = {}) => ({
    minutes: 10,
    services: { web: { pods: home.pods('web', 2) }, pay: { pods } },
    metrics: [
      { ...gauge, service: 'web', ...usual },
      { ...gauge, service: 'pay', story: 'leak', ...planted },
    ],
  });
  const writingPoints = (rewrite) => ({
    change(plan) {
      const finish = plan.finish.flatMap((sql) => (sql.startsWith('INSERT INTO otel_metrics') ? rewrite(sql) : sql));
      expect(finish).not.toEqual(plan.finish);
      return { ...plan, finish };
    },
  });

  it('passes series that differ only in their values', async () => {
    expect(await audit(measured({ read: ({ noise }) => 900 + noise() }))).toEqual([]);
  });

  it.each([
    ['resource keys', measured({}, { pods: [{ resource: {} }] })],
    ['attribute keys', measured({ attributes: { leaking: 'yes' } })],
    ['empty fields', measured({ description: '' })],
    ['precision', measured({ read: () => 900 })],
    ['metric name', measured({ name: 'heap.leaked' })],
    ['metric name', measured({ unit: 'MiB' })],
    [
      'timing',
      measured(),
      writingPoints((sql) => sql.replace(/\(scrape \+ 1\) \* 60/, (time) => `${time} - 7 * (service = 'pay')`)),
    ],
    [
      'row order',
      measured(),
      writingPoints((sql) => ["= 'pay'", "!= 'pay'"].map((test) => `${sql} WHERE service ${test}`)),
    ],
  ])('catches planted points that stand out by their %s', async (shape, scenario, options) => {
    expect(await audit(scenario, options)).toContainEqual(
      expect.stringContaining(`in the story "leak" stand out by their ${shape}`),
    );
  });

  it.each(['sum', 'histogram', 'exponentialHistogram', 'summary'])('audits a %s too', async (type) => {
    expect(await audit(measured({ type, attributes: { leaking: 'yes' } }, { usual: { type } }))).toEqual([
      expect.stringContaining('points of heap in the story "leak" stand out by their attribute keys (leaking)'),
    ]);
  });

  it('takes the earlier points of a series as ordinary, and accepts declared evidence', async () => {
    const changed = (more) =>
      measured({ from: -5, attributes: { user: 'u1' }, ...more }, { usual: { service: 'pay', to: -5 } });
    expect(await audit(changed())).toEqual([expect.stringContaining('attribute keys (user)')]);
    expect(await audit(changed({ evidence: ['attribute keys'] }))).toEqual([]);
  });

  it("finds a story's series within one entry, and says when there are none", async () => {
    const within = (name) => ({
      ...world({ pods: [{ resource: {} }], fault: { story: undefined } }),
      metrics: partOf('leak', { 'service.name': name }, requestMetrics('*').slice(0, 1)),
    });
    expect(await audit(within('pay'))).toEqual([expect.stringMatching(/request.count .* by their resource keys/)]);
    expect(await audit(within('nobody'))).toEqual(['the story "leak" has no metric points; mend its storyWhere']);
  });
});
