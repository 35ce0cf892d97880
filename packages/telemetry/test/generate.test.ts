import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { TABLE_NAMES } from '../src/schema.ts';
import { everyFeature, HOSTILE } from './support/every-feature.ts';
import { at, checksumOf, generated } from './support/generated.ts';

const SPANS = `(SELECT *, toUnixTimestamp64Nano(Timestamp) AS start, start + Duration AS end,
  StatusCode = 'STATUS_CODE_ERROR' AS failed FROM otel_traces)`;
const FAMILY = `${SPANS} AS c JOIN ${SPANS} AS p ON c.ParentSpanId = p.SpanId AND c.TraceId = p.TraceId`;
const UNSAMPLED = `Timestamp < ${at(-4)}`;
const LATEST = (metric, table, by) => `(SELECT ${by} AS label, argMax(Value, TimeUnix) AS latest FROM ${table}
  WHERE MetricName = '${metric}' GROUP BY Attributes, ResourceAttributes, label)`;
const oneCall = (chance) => ({
  minutes: 5,
  services: {
    app: {
      pods: [{ resource: {} }],
      operations: { outer: { ms: 5, calls: [{ call: 'app/inner', chance }] }, inner: { ms: 1 } },
    },
  },
  traffic: [{ entry: 'app/outer', count: 20, to: -1 }],
});

let data: Awaited<ReturnType<typeof generated>>;
beforeAll(async () => {
  data = await generated(everyFeature());
});
afterAll(() => data?.[Symbol.asyncDispose]());
const row = async (sql) => (await data.rows(sql))[0];

describe('call trees', () => {
  it('have every parent, with each child inside it, and nothing after now', async () => {
    const children = await data.value("SELECT count() FROM otel_traces WHERE ParentSpanId != ''");
    expect(children).toBeGreaterThan(30_000);
    expect(await data.value(`SELECT countIf(c.start > p.start AND c.end < p.end) FROM ${FAMILY}`)).toBe(children);
    expect(
      await data.value(
        `SELECT count() - uniqExact(SpanId) + countIf(end > toUnixTimestamp64Nano(${at(0)})) FROM ${SPANS}`,
      ),
    ).toBe(0);
  });

  it('make calls in turn, or together when they are parallel', async () => {
    const gaps = await row(`SELECT min(ads - checked) AS afterAuth, max(abs(ads - list)) AS apart FROM (
      SELECT maxIf(end, SpanName = 'check') AS checked, maxIf(start, SpanName = 'pick') AS ads, maxIf(start, SpanName = 'items') AS list
      FROM ${SPANS} GROUP BY TraceId HAVING ads > 0)`);
    expect(gaps.afterAuth).toBeGreaterThan(0);
    expect(gaps.apart).toBe(0);
  });

  it('fail upwards and stop, unless the call is optional', async () => {
    const outcomes = await data.rows(`SELECT c.SpanName AS name, avg(p.failed) AS parents FROM ${FAMILY}
      WHERE c.failed AND name IN ('check', 'pick') GROUP BY name ORDER BY name`);
    expect(outcomes[0]).toEqual({ name: 'check', parents: 1 });
    expect(outcomes[1].parents).toBeLessThan(0.01);
    const sizes = `SELECT DISTINCT count() AS spans FROM ${SPANS} GROUP BY TraceId HAVING countIf(failed AND SpanName = 'check') > 0`;
    expect(await data.rows(sizes)).toEqual([{ spans: 2 }]);
  });

  it('retry until a call succeeds, and fail only when all attempts do', async () => {
    const patterns = await data.rows(`SELECT DISTINCT arrayStringConcat(arraySort(groupArray(
      (c.start, concat(c.SpanAttributes['attempt'], if(c.failed, 'x', 'ok'))))).2, ' ') AS tries, any(p.failed) AS failed
      FROM ${FAMILY} WHERE c.SpanName = 'hold' GROUP BY p.SpanId ORDER BY tries`);
    expect(patterns).toEqual([
      { tries: '1ok', failed: 0 },
      { tries: '1x 2ok', failed: 0 },
      { tries: '1x 2x 3ok', failed: 0 },
      { tries: '1x 2x 3x', failed: 1 },
    ]);
  });

  it('repeat a call only on the pods that a rollout brought', async () => {
    const versions =
      await data.rows(`SELECT version, min(n) AS fewest, max(n) AS most, groupUniqArray(after) AS after FROM (
      SELECT any(ResourceAttributes['service.version']) AS version, count() AS n, min(Timestamp) >= ${at(-10)} AS after
      FROM otel_traces WHERE SpanName = 'query' AND Timestamp NOT BETWEEN ${at(-10.05)} AND ${at(-9.95)}
      GROUP BY ParentSpanId HAVING min(Timestamp) NOT BETWEEN ${at(-10.1)} AND ${at(-9.9)}) GROUP BY version ORDER BY version`);
    expect(versions).toEqual([
      { version: '1', fewest: 1, most: 1, after: [0] },
      { version: '2', fewest: 6, most: 9, after: [1] },
    ]);
  });

  it('need no request to make a call that it could', async () => {
    await using lone = await generated(oneCall(1e-9));
    expect(await lone.rows('SELECT SpanName AS name, count() AS n FROM otel_traces GROUP BY name')).toEqual([
      { name: 'outer', n: 20 },
    ]);
  });

  it('stay in one region, and have long-tailed latency', async () => {
    const regions = "SELECT uniqExact(ResourceAttributes['cloud.region']) AS n FROM otel_traces GROUP BY TraceId";
    expect(await data.value(`SELECT max(n) FROM (${regions})`)).toBe(1);
    const [median, p99] = await data.value(
      "SELECT quantilesExact(0.5, 0.99)(Duration / 1e6) FROM otel_traces WHERE SpanName = 'pick'",
    );
    expect(median / 20).toBeCloseTo(1, 1);
    expect(p99 / 80).toBeCloseTo(1, 0.5);
  });
});

describe('faults', () => {
  it('strike only in their window and segment', async () => {
    const struck =
      await row(`SELECT groupUniqArray(p.SpanAttributes['tier']) AS tiers, min(p.Timestamp) >= ${at(-15)} AND max(p.Timestamp) < ${at(-12)} AS inside,
      uniqExact(substring(c.StatusMessage, 1, 4)) AS wordings FROM ${FAMILY} WHERE c.SpanName = 'check' AND c.failed`);
    expect(struck).toEqual({ tiers: ['paid'], inside: 1, wordings: 2 });
  });

  it('plant an exact count behind an unlikely call at any volume, with the delay carried up', async () => {
    const planted = `SELECT count() AS n, min(p.Duration) > 1.5e9 AS slow FROM ${FAMILY} WHERE c.SpanName = 'charge' AND c.failed`;
    await using tiny = await generated(everyFeature(), { volumeFactor: 0.01 });
    expect([await row(planted), (await tiny.rows(planted))[0]]).toEqual(Array(2).fill({ n: 9, slow: 1 }));
    expect(tiny.tables.otel_traces / data.tables.otel_traces).toBeCloseTo(0.012, 2);
  });

  it('give a failed span an exception, and a log line with its ids and message', async () => {
    const matches = await row(`SELECT count() AS failures, countIf(l.Body = concat('Down: ', s.StatusMessage)
        AND s.\`Events.Attributes\`[1]['exception.message'] = s.StatusMessage AND l.Timestamp >= s.Timestamp) AS agreeing
      FROM ${SPANS} AS s LEFT JOIN otel_logs AS l USING (TraceId, SpanId) WHERE s.failed AND s.SpanName = 'hold'`);
    expect(matches.failures).toBeGreaterThan(500);
    expect(matches.agreeing).toBe(matches.failures);
  });

  it('slow a span by a factor, and add their own lines', async () => {
    const median = (when) => `quantileExactIf(0.5)(Duration, Timestamp ${when} ${at(-10)})`;
    expect(
      await data.value(`SELECT ${median('>')} / ${median('<')} FROM otel_traces WHERE SpanName = 'check'`),
    ).toBeCloseTo(3, 0.5);
    const lines = `SELECT DISTINCT Body = concat('slow on ', \`__hdx_materialized_k8s.pod.name\`) AS own, SeverityNumber AS number
      FROM otel_logs WHERE SeverityText = 'warn'`;
    expect(await data.rows(lines)).toEqual([{ own: 1, number: 13 }]);
  });
});

describe('traffic', () => {
  it('links a consumer to its producer from a trace of its own', async () => {
    const links =
      await row(`SELECT count() AS consumed, countIf(p.SpanName = 'publish' AND c.ParentSpanId = '' AND c.TraceId != p.TraceId
      AND c.start - p.end BETWEEN 5e7 AND 1e8) AS linked FROM ${SPANS} AS c LEFT JOIN ${SPANS} AS p
      ON c.\`Links.SpanId\`[1] = p.SpanId AND c.\`Links.TraceId\`[1] = p.TraceId WHERE c.SpanName = 'process'`);
    expect(links.consumed).toBeGreaterThan(1000);
    expect(links.linked).toBe(links.consumed);
  });

  it('has empty links where nothing is queued', async () => {
    await using direct = await generated(oneCall(1));
    const links =
      await direct.rows(`SELECT Links.TraceId AS traces, Links.Attributes AS attributes, length(Links.SpanId) AS size,
      count() AS n FROM otel_traces LEFT ARRAY JOIN Links.TraceState AS state GROUP BY ALL`);
    expect(links).toEqual([{ traces: [], attributes: [], size: 0, n: 40 }]);
  });

  it('leaves a stalled partition unconsumed, and shows it as lag', async () => {
    const recent = `SELECT arraySort(groupUniqArray(SpanAttributes['partition'])) FROM otel_traces WHERE SpanName = 'process' AND Timestamp > ${at(-5.9)}`;
    expect(await data.value(recent)).toEqual(['0', '2']);
    const lag = await data.value(
      `SELECT sumMap(map(label, latest)) FROM ${LATEST('lag', 'otel_metrics_gauge', "Attributes['partition']")}`,
    );
    expect(lag[1]).toBeGreaterThan(150);
    expect(lag[0] + lag[2]).toBeLessThan(4);
  });

  it('runs a periodic job, and draws dependent traits', async () => {
    const minutes = `SELECT sumMap(map(toInt8(floor(dateDiff('ms', ${at(0)}, Timestamp) / 60000)), 1)) FROM otel_traces WHERE SpanName = 'job' AND ${UNSAMPLED}`;
    expect(await data.value(minutes)).toEqual({ '-18': 4, '-13': 4, '-8': 4 });
    const flags =
      await data.rows(`SELECT avg(SpanAttributes['flag'] = 'on') AS on FROM otel_traces WHERE SpanName = 'home'
      GROUP BY SpanAttributes['tier'] ORDER BY on`);
    expect(flags).toEqual([{ on: expect.closeTo(0.1, 1) }, { on: 1 }]);
  });

  it('samples traces but not logs, and says by how much', async () => {
    const window = `Timestamp BETWEEN ${at(-4)} AND ${at(-2)}`;
    const kept = await row(
      `SELECT count() AS spans, sum(SampleRate) AS weighed FROM otel_traces WHERE SpanName = 'home' AND ${window}`,
    );
    const logged = await data.value(`SELECT count() FROM otel_logs WHERE Body LIKE '% took %' AND ${window}`);
    expect(kept.spans / logged).toBeCloseTo(0.1, 1);
    expect(kept.weighed / logged).toBeCloseTo(1, 0);
  });
});

describe('text', () => {
  it('fills placeholders, with one value of a trait for a whole request', async () => {
    const lines =
      await row(`SELECT count() AS n, countIf(match(l.Body, '^o-[0-9a-f]{8}-[0-9a-f]{4}-4[0-9a-f]{3}-[89ab][0-9a-f]{3}-[0-9a-f]{12} .* n=[567] big=[1-9][0-9]{5}$')
      AND startsWith(l.Body, concat(s.SpanAttributes['order'], ' took ', toString(intDiv(s.Duration + 500000, 1000000)), ' ms'))) AS right,
      uniqExact(s.SpanAttributes['order']) AS orders FROM otel_logs AS l JOIN otel_traces AS s USING SpanId WHERE s.SpanName = 'home'`);
    expect(lines.n).toBeGreaterThan(5000);
    expect(lines).toEqual({ n: lines.n, right: lines.n, orders: lines.n });
  });

  it('stays text, whatever it holds', async () => {
    const shown = HOSTILE.replace('{{', '{');
    expect(await data.rows("SELECT Body, count() AS n FROM otel_logs WHERE EventName = 'noise' GROUP BY Body")).toEqual(
      [{ Body: shown, n: 300 }],
    );
    expect((await data.value("SELECT SpanAttributes FROM otel_traces WHERE SpanName = 'home' LIMIT 1"))[HOSTILE]).toBe(
      shown,
    );
  });
});

describe('metrics', () => {
  const early = `TimeUnix <= ${at(-5)}`;
  const spans = `${SPANS} WHERE ServiceName = 'web' AND SpanKind = 'SPAN_KIND_SERVER' AND end < toUnixTimestamp64Nano(${at(-5)})`;

  it('count the same requests as the traces', async () => {
    const counted = `SELECT sum(Value) AS total, sumIf(Value, Attributes['status'] != '200') AS failures FROM otel_metrics_sum
      WHERE MetricName = 'requests' AND TimeUnix = ${at(-5)}`;
    expect(await row(counted)).toEqual(await row(`SELECT count() AS total, countIf(failed) AS failures FROM ${spans}`));
  });

  it('hold the same durations as the traces', async () => {
    const truth =
      await row(`SELECT count() AS n, sum(Duration) / 1e6 AS ms, countIf(Duration > 25e6 AND Duration <= 50e6) AS fourth,
      countIf(Duration > 0.0625e9) AS over, quantileExact(0.5)(Duration) / 1e6 AS median FROM ${spans}`);
    const totals = 'sum(Count) AS n, sum(Sum) AS sum';
    expect(
      await row(
        `SELECT ${totals}, sum(BucketCounts[4]) AS fourth FROM otel_metrics_histogram WHERE MetricName = 'latency' AND ${early}`,
      ),
    ).toEqual({ n: truth.n, sum: expect.closeTo(truth.ms), fourth: truth.fourth });
    const above =
      'arraySum((count, i) -> count * (PositiveOffset + i - 1 >= -4 * pow(2, Scale)), PositiveBucketCounts, arrayEnumerate(PositiveBucketCounts))';
    expect(
      await row(`SELECT ${totals}, sum(${above}) AS over FROM otel_metrics_exponential_histogram WHERE ${early}`),
    ).toEqual({ n: truth.n, sum: expect.closeTo(truth.ms / 1000), over: truth.over });
    expect(
      (await data.value(`SELECT avg(ValueAtQuantiles.Value[1]) FROM otel_metrics_summary WHERE ${early}`)) /
        truth.median,
    ).toBeCloseTo(1, 0.7);
  });

  it('follow their script, for as long as each pod runs', async () => {
    const series = `SELECT DISTINCT count() AS points, min(Value) AS first, max(Value) AS last FROM otel_metrics_gauge
      WHERE MetricName = 'level' GROUP BY ResourceAttributes, Attributes ORDER BY first`;
    expect(await data.rows(series)).toEqual([
      { points: 10, first: 81, last: 90 },
      { points: 10, first: 91, last: 100 },
    ]);
    const buckets = "SELECT DISTINCT BucketCounts FROM otel_metrics_histogram WHERE MetricName = 'pauses'";
    expect(await data.rows(buckets)).toEqual([{ BucketCounts: [2, 1, ...Array(12).fill(0), 1] }]);
  });

  it('split a sum over many values without changing its total', async () => {
    const parts = `SELECT uniqExact(label) AS users, sum(latest) AS total FROM ${LATEST('hits', 'otel_metrics_sum', "Attributes['user']")}`;
    expect(await row(parts)).toEqual({ users: 100, total: 2 * 20 * 70 });
  });
});

it('gives identical rows on any number of threads, and others for another seed', async () => {
  const sums = (one) => Promise.all(TABLE_NAMES.map((table) => one.value(checksumOf(table))));
  await using single = await generated(everyFeature(), { lanes: 1 });
  await using other = await generated(everyFeature(), { seed: 8 });
  const usual = await sums(data);
  expect(await sums(single)).toEqual(usual);
  expect((await sums(other)).filter((sum) => usual.includes(sum))).toEqual([]);
});
