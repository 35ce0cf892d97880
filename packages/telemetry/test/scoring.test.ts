import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { createRandom } from '#core';
import { checkScore } from '../../grading/src/check-score.ts';
import * as telemetry from '../src/authoring.ts';
import { generated, VARIANT } from './support/generated.ts';

const { checkAnswer, checkDependency, checkError, checkOperation, checkSegment, checkService, checkTraces, countLogs } =
  telemetry;

const { world, entries, service } = telemetry.shop(createRandom(1), { regions: 2 });
const [database] = service('payment-service').dependencies;
const [timeout, refusal] = telemetry.dependencyFailures(database);
const incident = { service: 'payment-service', operation: database.span, failed: true };
const west = { 'cloud.region': 'us-west-2' };

let data: Awaited<ReturnType<typeof generated>>;
const ctx = {
  anchorTime: VARIANT.anchorTime,
  findings: [{ onset: '2026-03-01T00:04:00.000Z' }],
  query: (sql) => data.rows(sql),
};
beforeAll(async () => {
  const faults = [
    { on: database.ref, from: -5, where: west, ...timeout },
    { on: service('cart-service').dependencies[0].ref, share: 0.2, ...refusal },
  ];
  data = await generated({ minutes: 10, ...world, traffic: [{ entry: entries, perMinute: 1000 }], faults });
});
afterAll(() => data?.[Symbol.asyncDispose]());

it('reads the names once, however many findings are checked against them', async () => {
  let queries = 0;
  const counted = { ...ctx, query: (sql) => ++queries && data.rows(sql) };
  const checks = await Promise.all(
    ['/payments/charge', '/refund', '/cart'].map((operation) =>
      checkOperation(counted, { operation }, 'payment-service', ['POST /payments/charge']),
    ),
  );
  expect([queries, ...checks.map(({ passed }) => passed)]).toEqual([1, true, false, false]);
});

describe.each([
  [
    'service',
    (f) => checkService(ctx, f, 'payment-service'),
    ['Payment Service', 'payment', 'payment-service (us-west-2)'],
    ['cart-service', 'payment-service or cdn'],
  ],
  [
    'operation',
    (f) => checkOperation(ctx, f, 'payment-service', ['POST /payments/charge']),
    ['post /payments/charge', '/payments/charge'],
    ['POST /v1/charges', '/payments/charge and INSERT payments'],
  ],
  [
    'dependency',
    (f) => checkDependency(ctx, f, database.host),
    ['db-payments', 'Postgres at db-payments.internal:5432'],
    ['postgres', 'db-payments.internal, api.cardrail.example'],
  ],
  [
    'error',
    (f) => checkError(ctx, f, incident),
    [
      'ConnectionTimeoutError',
      'connection timeout',
      'connect deadline passed',
      'no answer from db-payments.internal after 3000 ms',
    ],
    [
      'error',
      'ConnectionRefusedError',
      'ConnectionTimeoutError or connection refused',
      'connect deadline passed, UpstreamError',
    ],
  ],
  [
    'segment',
    (f) => checkSegment(ctx, f, { service: 'payment-service' }, west),
    [
      west,
      { region: 'US-WEST-2' },
      { 'k8s.cluster.name': 'main-us-west-2', service: 'payment-service' },
      { "ResourceAttributes['cloud.region']": 'us-west-2' },
    ],
    [
      {},
      { region: ['us-west-2', 'us-east-1'] },
      { ...west, operation: database.span },
      { "x') OR 1 --": "') OR 1 --" },
    ],
  ],
])("a finding's %s", (field, check, right, wrong) => {
  it.each(right)('passes as %o', async (value) => expect((await check({ [field]: value })).passed).toBe(true));
  it.each([...wrong, undefined])('fails as %o', async (value) =>
    expect((await check({ [field]: value })).passed).toBe(false),
  );
});

it('accepts cited traces only if there are some, and all are of the incident', async () => {
  const [ours] = await telemetry.valuesOf(ctx, 'TraceId', incident);
  const [other] = await telemetry.valuesOf(ctx, 'TraceId', { service: 'cdn' });
  const cites = async (...traceIds) => (await checkTraces(ctx, { evidence: { traceIds } }, incident)).passed;
  expect([await cites(ours.toUpperCase()), await cites(ours, other), await cites(), await cites("') OR 1 --")]).toEqual(
    [true, false, false, false],
  );
});

it('measures and charts the same spans, and refuses to measure none', async () => {
  const { total, errorRate, first } = await telemetry.measure(ctx, incident);
  const chart = await telemetry.spanChart(ctx, {
    title: 't',
    value: 'failures',
    series: { "it's": incident },
    onsets: [-5],
  });
  expect(errorRate).toBe(1);
  expect(first.getTime()).toBeGreaterThan(chart.onsets[0]);
  expect(chart.series[0].points.reduce((sum, [, n]) => sum + n, 0)).toBe(total);
  expect(chart.series[0].points.map(([, n]) => n > 0)).toEqual([...Array(5).fill(false), ...Array(5).fill(true)]);
  expect(chart.claims).toEqual([chart.onsets[0] - 60_000]);
  await expect(telemetry.measure(ctx, { service: 'none' })).rejects.toThrow('the data has no spans');
});

it('matches log patterns with wildcards, but not one that is only wildcards', async () => {
  const { all, meeting } = await countLogs(ctx, 'no answer from <*> after 1 ms', "ServiceName = 'payment-service'");
  expect(all).toBeGreaterThan(0);
  expect(meeting).toBe(all);
  expect(await countLogs(ctx, '% *', '1')).toEqual({ all: 0, meeting: 0 });
});

it.each([
  'no answer from {host} after N ms',
  'no answer from XXX after ### ms',
  String.raw`no answer from \S+ after \d+ ms`,
  'no (answer|reply) from .+ after',
  'no answer|reply from',
])('reads the placeholders in the log pattern %s', async (pattern) => {
  const plain = await countLogs(ctx, 'no answer from', '1');
  expect(plain.all).toBeGreaterThan(0);
  expect(await countLogs(ctx, pattern, '1')).toEqual(plain);
});

it('weighs patterns on the answer, and gives silence nothing', () => {
  const patterns = [
    { name: 'service', pattern: 'payment', weight: 3 },
    { name: 'error', pattern: /timeout/g },
    { name: 'no blame', pattern: 'cdn is at fault', negative: true, weight: 4 },
  ];
  const scores = [
    'Payment timeout',
    'Payment timeout',
    'payment timeout; CDN is at fault',
    'a timeout',
    'no idea',
    '',
  ].map((answer) => checkScore(checkAnswer(answer, patterns)));
  expect(scores).toEqual([1, 1, 0.5, 0.25, 0, 0]);
  expect(checkAnswer(' ', patterns).some(({ passed }) => passed)).toBe(false);
});
