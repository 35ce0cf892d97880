import * as fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import type { Project } from '#core';
import { telemetryProvider } from '#telemetry';
import { QueryError } from '../src/engine/engine.ts';
import { quote } from '../src/generate/sql.ts';
import type { TelemetryContext } from '../src/project/context.ts';
import { condition } from '../src/query/filter.ts';
import { BadQuery } from '../src/query/fragment.ts';
import { sourceOf } from '../src/query/sources.ts';
import { callTool, leaseRequest, smallEval } from './support/project.ts';

const small = smallEval();
const provider = telemetryProvider();
let project: Project<TelemetryContext>;
let ctx: TelemetryContext;
beforeAll(async () => {
  project = await provider.lease(leaseRequest(small.evaluation));
  ctx = project.context;
});
afterAll(async () => {
  await provider.close();
  small[Symbol.dispose]();
});

const value = async (sql) => Object.values((await ctx.query(sql))[0])[0];
const lucene = (where, sourceId = 'traces') => condition({ where }, sourceOf(sourceId));
/** How many rows two conditions disagree on. */
const disagreements = (a, b, table = 'otel_traces') => value(`SELECT countIf((${a}) != (${b})) FROM ${table}`);
const SIZE = "toFloat64OrZero(SpanAttributes['size'])";

describe('Lucene', () => {
  test.each([
    ['ServiceName:"web"', "ServiceName = 'web'"],
    ['servicename:DB', "ServiceName = 'web-db'"],
    ['ServiceName:*eb', "ServiceName = 'web'"],
    ['-ServiceName:"web"', "ServiceName != 'web'"],
    ['tier:*', "ServiceName = 'web'"],
    ['k8s.pod.name:("web-1" OR "db-2")', "ResourceAttributes['k8s.pod.name'] IN ('web-1', 'db-2')"],
    ['SpanAttributes.size:[10 TO 20}', `${SIZE} >= 10 AND ${SIZE} < 20`],
    ['size:<=9', `${SIZE} BETWEEN 1 AND 9`],
    ['NOT size:>9', `${SIZE} <= 9`],
    ['Duration:[20000000 TO *]', 'Duration >= 20000000'],
    ['Timestamp:[2026-03-01T11:50:00Z TO *]', "Timestamp >= '2026-03-01 11:50:00'"],
    ['"get /ho"', "SpanName = 'GET /home'"],
    [
      'query OR tier:paid  AND  NOT size:>50',
      `SpanName = 'query' OR (SpanAttributes['tier'] = 'paid' AND ${SIZE} <= 50)`,
    ],
  ])('%s', async (where, sql) => {
    expect(await disagreements(lucene(where), sql)).toBe(0);
    expect(await value(`SELECT uniq(${sql}) FROM otel_traces`)).toBe(2);
  });

  test('LIKE patterns and quotes in a value are only text', async () => {
    expect(await disagreements(lucene(`"100% o'clock_probe"`, 'logs'), "EventName = 'probe'", 'otel_logs')).toBe(0);
    expect(await value(`SELECT countIf(${lucene('"1%probe" OR Body:1_0', 'logs')}) FROM otel_logs`)).toBe(0);
  });

  test.each([
    ["ServiceName = 'web'", /looks like SQL/],
    ['ServiceNme:web', /did you mean ServiceName/],
    ['a AND OR b', /nothing to join/],
    ['a AND', /nothing to join/],
    ['(a', /unmatched/],
    ['-(a OR b)', /write NOT/],
    ['size:>big', /not a number/],
    ['web~2', /fuzzy|does not parse/],
    ['"open', /does not parse/],
  ])('refuses %s', (where, remedy) => {
    expect(() => lucene(where)).toThrow(remedy);
  });

  test('any mix of operators and brackets means what the same SQL does', async () => {
    const terms = fc.constantFrom(
      ['tier:"paid"', "SpanAttributes['tier'] = 'paid'"],
      ['-k8s.pod.name:1', "ResourceAttributes['k8s.pod.name'] NOT LIKE '%1'"],
      ['size:[1 TO 50]', `(${SIZE} BETWEEN 1 AND 50)`],
      ['Duration:>9000000', 'Duration > 9000000'],
      ['home', "SpanName = 'GET /home'"],
    );
    const joiners = fc.constantFrom(
      [' AND ', ' AND '],
      [' OR ', ' OR '],
      [' ', ' AND '],
      [' && ', ' AND '],
      [' || ', ' OR '],
    );
    const chain = (depth) => {
      const group =
        depth === 0
          ? terms
          : fc.oneof(
              terms,
              chain(depth - 1).map((pair) => pair.map((text) => `(${text})`)),
            );
      const operand = fc
        .tuple(fc.boolean(), group)
        .map(([not, [text, sql]]) => (not ? [`NOT ${text}`, `(NOT (${sql}))`] : [text, sql]));
      return fc
        .tuple(operand, fc.array(fc.tuple(joiners, operand), { maxLength: 3 }))
        .map(([first, rest]) =>
          [0, 1].map((side) => first[side] + rest.map(([join, next]) => join[side] + next[side]).join('')),
        );
    };
    await fc.assert(
      fc.property(chain(2), async ([where, sql]) => (await disagreements(lucene(where), sql)) === 0),
      { seed: 1, numRuns: 80 },
    );
  });
});

describe('hostile text', () => {
  const pieces = [
    ...'\'"`\\()[],;#$*:- \n%_\0\u2018',
    '--',
    '/*',
    '*/',
    '//',
    '$$',
    ') OR (',
    ' OR 1',
    '1',
    'a',
    'AND',
    'NOT ',
    'Body',
  ];
  const text = fc.array(fc.constantFrom(...pieces), { maxLength: 7 }).map((parts) => parts.join(''));

  test('survives a literal unchanged', async () => {
    const texts = await fc.sample(fc.oneof(text, fc.string({ unit: 'grapheme' })), { seed: 2, numRuns: 150 });
    expect(await value(`SELECT [${texts.map(quote)}] AS texts`)).toEqual(texts);
  });

  test('as Lucene, is refused by the builder or makes valid SQL', async () => {
    const built = (await fc.sample(text, { seed: 3, numRuns: 600 })).flatMap((where) => {
      try {
        return [lucene(where, 'logs')];
      } catch (error) {
        expect(error).toBeInstanceOf(BadQuery);
        return [];
      }
    });
    expect(built.length).toBeGreaterThan(100);
    expect(await value(`SELECT count() FROM otel_logs WHERE 0 AND (${built.join(' OR ')})`)).toBe(0);
  });

  test('as SQL, is an error for its author or stays inside its brackets', async () => {
    const empty = { start: 0, end: 1000 };
    const examples = [
      ['1) OR (1'],
      ['1 /* ( */ ) OR (1 /* ) */'],
      ['1 # (\n) OR (1 # )\n'],
      ["$$($$ = '') OR ('' != $$)$$"],
      ['1 // (\n) OR (1 // )\n'],
    ];
    await fc.assert(
      fc.property(text, async (where) => {
        const chart = { sourceId: 'logs', select: [{ aggFn: 'count' }], where, whereLanguage: 'sql' };
        const outcome = await ctx.chart(chart, empty).catch((error) => error);
        if (!(outcome instanceof BadQuery || outcome instanceof QueryError)) expect(outcome.rows).toEqual([[0]]);
      }),
      { seed: 4, numRuns: 300, examples },
    );
  });
});

describe('charts', () => {
  const table = async (input) => (await callTool(project, 'table', { sourceId: 'traces', ...input })).rows;
  const metric = async (metricName, metricType, aggFn, more = {}, range = {}) =>
    (await table({ sourceId: 'metrics', select: [{ metricName, metricType, aggFn, ...more }], ...range }))[0][0];
  const failed = { aggFn: 'count', where: 'StatusCode:ERROR' };

  test('give what the same SQL does', async () => {
    const select = [
      { ...failed, alias: 'failed' },
      { aggFn: 'count' },
      { aggFn: 'quantile', level: 0.9, valueExpression: 'Duration', alias: 'Duration' },
      { aggFn: 'avg', valueExpression: "SpanAttributes['size']", where: 'size:>50' },
    ];
    const groupBy = "ServiceName, concat(SpanAttributes['tier'], ', ') AS tier";
    const shown = await callTool(project, 'table', {
      sourceId: 'traces',
      select,
      groupBy,
      formulas: [{ expression: '100 * A / B' }],
      having: 'failed > 0',
      orderBy: 'ServiceName',
    });
    const truth =
      await ctx.query(`SELECT ServiceName, concat(SpanAttributes['tier'], ', '), countIf(StatusCode LIKE '%ERROR') AS a,
      count() AS b, quantileExact(0.9)(Duration), avgOrNullIf(${SIZE}, ${SIZE} > 50), 100 * a / b FROM otel_traces
      WHERE Timestamp < '2026-03-01 12:00:00' GROUP BY 1, 2 HAVING a > 0 ORDER BY 1`);
    expect(truth).toHaveLength(2);
    expect(shown.rows).toEqual(truth.map(Object.values));
    expect(shown.columns).toEqual([
      'ServiceName',
      'tier',
      'failed',
      'count',
      'Duration',
      "avg(SpanAttributes['size'])",
      '100 * A / B',
    ]);
  });

  test('over time add up to the whole, and say when groups are left out', async () => {
    const input = {
      sourceId: 'traces',
      select: [{ aggFn: 'count' }],
      groupBy: "SpanAttributes['tier']",
      where: 'tier:*',
    };
    const { rows, cut } = await callTool(project, 'timeseries', { ...input, stepSeconds: 300, seriesLimit: 1 });
    expect(rows.map(([time, tier]) => `${time.slice(11, 16)} ${tier}`)).toEqual([
      '11:40 free',
      '11:45 free',
      '11:50 free',
      '11:55 free',
    ]);
    expect(rows.reduce((sum, row) => sum + row[2], 0)).toBe((await table(input))[0][1]);
    expect(cut).toMatch(/1 more groups/);
  });

  test('of counters give the rise, across restarts and the edge of the range', async () => {
    expect(await metric('requests', 'sum', 'increase')).toBe(2000);
    expect(await metric('hits', 'sum', 'sum')).toBe(2 * 20 * 70);
    expect(await metric('hits', 'sum', 'increase', {}, { startTime: '-7m' })).toBe(2 * 7 * 70);
    expect(await metric('hits', 'sum', 'count_distinct')).toBe(2 * 10 * 4);
  });

  test('of gauges add series and not points', async () => {
    expect(await metric('level', 'gauge', 'sum', {}, { startTime: '-3m' })).toBeCloseTo(4 * 99);
    expect(await metric('level', 'gauge', 'last_value')).toBe(100);
    expect(await metric('level', 'gauge', 'sum', { isDelta: true, where: 'pool:"a"' }, { startTime: '-5m' })).toBe(
      2 * 5,
    );
  });

  test.each([
    ['latency', 'histogram'],
    ['latency.exp', 'exponential histogram'],
  ])('of %s agree with the spans', async (name, type) => {
    const [{ mean, p90 }] = await ctx.query(
      "SELECT avg(Duration) / 1e6 AS mean, quantileExact(0.9)(Duration) / 1e6 AS p90 FROM otel_traces WHERE ServiceName = 'web'",
    );
    expect(await metric(name, type, 'count')).toBe(2000);
    expect(await metric(name, type, 'avg')).toBeCloseTo(mean, 1);
    expect(Math.abs((await metric(name, type, 'quantile', { level: 0.9 })) / p90 - 1)).toBeLessThan(0.1);
  });

  test.each([
    [{ select: [{ aggFn: 'avg' }] }, /valueExpression is empty/],
    [{ select: [{ aggFn: 'quantile', valueExpression: 'Duration' }] }, /needs a level/],
    [{ select: [failed], asRatio: true }, /exactly two/],
    [{ select: [failed], formulas: [{ expression: 'A / C' }] }, /holds "C"/],
    [{ select: [failed], startTime: 'yesterday' }, /startTime is "yesterday"/],
    [{ select: [failed], groupBy: 'Service' }, /UNKNOWN_IDENTIFIER/],
    [{ sourceId: 'metrics', select: [{ aggFn: 'avg' }] }, /needs metricName/],
    [{ sourceId: 'metrics', select: [{ aggFn: 'avg', metricName: 'x', metricType: 'summary' }] }, /sql tool/],
  ])('say how to mend %j', async (input, remedy) => {
    await expect(table(input)).rejects.toThrow(remedy);
  });
});
