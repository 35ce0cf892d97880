import { afterAll, beforeEach, describe, expect, test } from 'vitest';
import { z } from 'zod';
import { ConfigError, type Project } from '#core';
import { telemetryProvider } from '#telemetry';
import type { TelemetryContext } from '../src/project/context.ts';
import { MAX_RESULT_CHARS } from '../src/tools/bounded.ts';
import { callTool, leaseRequest, NOW, SEED, smallEval, sqlValue } from './support/project.ts';

const small = smallEval();
const provider = telemetryProvider();
let project: Project<TelemetryContext>;
beforeEach(async () => {
  project = await provider.lease(leaseRequest(small.evaluation));
});
afterAll(async () => {
  await provider.close();
  small[Symbol.dispose]();
});

const call = (name, input) => callTool(project, name, input);
const count = { aggFn: 'count' };
const failed = { aggFn: 'count', where: 'StatusCode:ERROR' };

test('every server can be named, and every tool has a JSON Schema', () => {
  expect(Object.keys(project.toolServers).sort()).toEqual(Object.keys(provider.servers).sort());
  for (const tool of Object.values(project.toolServers).flatMap((server) => server.tools)) {
    expect(z.toJSONSchema(tool.input, { io: 'input' }).type).toBe('object');
  }
});

describe('exploring', () => {
  test('sources and their attributes', async () => {
    const { covers, sources } = await call('list_sources');
    expect(covers).toBe(`2026-03-01T11:40:00.000Z to ${NOW}`);
    expect(sources[0]).toEqual({ id: 'traces', tables: ['otel_traces'], rows: 4000 });
    const { columns, fields } = await call('describe_source', { sourceId: 'traces', where: 'ServiceName:"web"' });
    expect(columns).toContain('Duration UInt64');
    expect(fields.rows).toContainEqual(['SpanAttributes.tier', 2000, 2, ['free', 'paid']]);
  });

  test('metrics', async () => {
    const { rows } = await call('list_metrics', { nameContains: 'LATENCY' });
    expect(rows.map(([name, type]) => `${name}: ${type}`)).toEqual([
      'latency: histogram',
      'latency.exp: exponential histogram',
      'latency.summary: summary',
    ]);
    const { metricType, fields } = await call('describe_metric', { metricName: 'level' });
    expect(metricType).toBe('gauge');
    expect(fields.rows).toContainEqual(['Attributes.pool', 4, 2, expect.arrayContaining(['a', 'b'])]);
    await expect(call('describe_metric', { metricName: 'levle' })).rejects.toThrow(/did you mean level/);
  });

  test('a search, and the waterfall of what it finds', async () => {
    const found = await call('search', {
      sourceId: 'traces',
      where: 'StatusCode:ERROR',
      select: 'TraceId',
      maxRows: 2,
    });
    expect(found).toMatchObject({ columns: ['TraceId'], cut: expect.stringContaining('more than these 2 rows') });
    const { spans, logs } = await call('trace_waterfall', { traceId: found.rows[0][0] });
    expect(spans.rows.map(([depth, , service]) => `${depth} ${service}`)).toEqual(['0 web', '1 web-db']);
    expect(JSON.stringify(logs.rows)).toContain('db is down');
    await expect(call('trace_waterfall', { traceId: "' OR 1 --" })).rejects.toThrow(/no span has/);
  });

  test('log patterns fold what varies', async () => {
    const { rows } = await call('log_patterns', { where: '-SeverityText:ERROR' });
    expect(rows[0][0]).toBe('served <*> in <*> ms');
    expect(rows[1].slice(0, 3)).toEqual(["<*>% o'clock_probe from <*> zone is fine", 400, ['web']]);
  });

  test('attribute deltas find who is hurt', async () => {
    const target = { where: 'ServiceName:"web" StatusCode:ERROR' };
    const { rows } = await call('attribute_deltas', {
      sourceId: 'traces',
      target,
      baseline: { where: 'ServiceName:"web"', startTime: '-4m' },
    });
    expect(rows).toContainEqual(['SpanAttributes.tier', 'paid', 1, 0]);
    await expect(call('attribute_deltas', { sourceId: 'traces', target: { where: 'nothing' } })).rejects.toThrow(
      /has 0 rows/,
    );
  });

  test.each(['timeseries', 'table'])('%s says what is wrong with a metric or an attribute', async (tool) => {
    const ofMetric = (metricName, metricType) =>
      call(tool, { sourceId: 'metrics', select: [{ aggFn: 'max', metricName, metricType }] });
    await expect(ofMetric('levle', 'gauge')).rejects.toThrow(/no metric "levle"; did you mean level/);
    await expect(ofMetric('level', 'sum')).rejects.toThrow('set metricType to "gauge"');
    expect((await ofMetric('level', 'gauge')).rows).not.toEqual([]);
    await expect(call(tool, { sourceId: 'traces', select: [count], groupBy: 'http.route' })).rejects.toThrow(
      "as in SpanAttributes['http.route']",
    );
  });

  test('trying out a tile or an alert on a metric that is not stored says so', async () => {
    const chart = { sourceId: 'metrics', select: [{ aggFn: 'max', metricName: 'levle', metricType: 'gauge' }] };
    const tiles = [{ name: 'Level', config: { displayType: 'line', ...chart } }];
    const dashboard = await call('save_dashboard', { name: 'Typo', tiles });
    expect((await call('run_dashboard', { id: dashboard.id })).tiles[0].error).toContain('did you mean level');
    const alert = await call('save_alert', { name: 'Typo', ...chart, thresholdType: 'above', threshold: 1 });
    await expect(call('test_alert', { id: alert.id })).rejects.toThrow('did you mean level');
  });

  test('results are bounded in size, and say so', async () => {
    const wide = await call('sql', { query: 'SELECT * FROM otel_traces', maxRows: 2000 });
    expect(JSON.stringify(wide).length).toBeLessThan(MAX_RESULT_CHARS + 500);
    expect(wide.cut).toContain(`Only the first ${wide.rows.length} rows fit`);
    expect((await call('sql', { query: "SELECT repeat('x', 100000)" })).cut).toMatch(/were cut/);
  });
});

describe('dashboards', () => {
  const traces = { sourceId: 'traces' };
  const configs = {
    total: { displayType: 'number', ...traces, select: [count] },
    percent: { displayType: 'number', ...traces, select: [failed, count], formulas: [{ expression: '100 * A / B' }] },
    line: {
      displayType: 'line',
      sourceId: 'metrics',
      select: [{ aggFn: 'increase', metricName: 'requests', metricType: 'sum' }],
    },
    pie: { displayType: 'pie', ...traces, select: [count], groupBy: 'ServiceName', limit: 1 },
    heat: { displayType: 'heatmap', ...traces, select: [{ valueExpression: 'Duration', heatmapScaleType: 'linear' }] },
    search: { displayType: 'search', sourceId: 'logs', where: 'served' },
    patterns: { displayType: 'event_patterns', sourceId: 'logs' },
    text: { displayType: 'markdown', markdown: '# Hello' },
    raw: {
      displayType: 'table',
      configType: 'sql',
      ...traces,
      sqlTemplate: "SELECT count(), '$__filters' FROM $__sourceTable WHERE $__timeFilter(Timestamp) AND $__filters;",
    },
  };
  const tiles = Object.entries(configs).map(([name, config]) => ({ id: name, name, config }));
  const filters = [{ name: 'Service', expression: 'ServiceName', ...traces }];

  test('run every kind of tile, under a filter', async () => {
    const { id } = await call('save_dashboard', { name: 'All', tiles, filters });
    const run = await call('run_dashboard', { id, filterValues: { Service: ['web'] } });
    expect(run.tiles.filter((tile) => !tile.rows?.length)).toEqual([]);
    const rowsOf = (name) => run.tiles.find((tile) => tile.id === name).rows;
    const errors = await sqlValue(
      project,
      "SELECT count() FROM otel_traces WHERE ServiceName = 'web' AND StatusCode LIKE '%ERROR'",
    );
    expect([rowsOf('total'), rowsOf('percent'), rowsOf('raw')]).toEqual([
      [[2000]],
      [[errors / 20]],
      [[2000, '$__filters']],
    ]);
    expect((await call('run_dashboard', { id, tileId: 'line' })).rows).toHaveLength(20);
  });

  test('are not saved with a bad tile, and every problem is named', async () => {
    const bad = [
      { name: 'typo', config: { ...configs.total, select: [{ aggFn: 'sum', valueExpression: 'Duraton' }] } },
      { name: 'macro', config: { ...configs.raw, sqlTemplate: 'SELECT $__nope' } },
      { name: 'write', config: { ...configs.raw, sqlTemplate: 'DROP TABLE otel_logs' } },
    ];
    await expect(call('save_dashboard', { name: 'Bad', tiles: bad })).rejects.toThrow(
      /"typo".*Duraton.*"macro".*"write"/s,
    );
    await expect(call('save_dashboard', { name: 'Bad', tiles: [{ ...tiles[0], containerId: 'x' }] })).rejects.toThrow(
      /no container/,
    );
    expect(await call('get_dashboard')).toMatchObject([{ name: 'Old', viewsLast30Days: 9 }]);
  });

  test('can be patched, also twice at once, and deleted', async () => {
    const { id } = await call('save_dashboard', { name: 'Mine', tags: ['kept'], tiles: tiles.slice(0, 2) });
    await Promise.all([
      call('patch_dashboard', { id, tile: { id: 'total', name: 'Renamed' } }),
      call('patch_dashboard', {
        id,
        name: 'Patched',
        tile: { name: 'New', config: configs.pie },
        removeTileId: 'percent',
      }),
    ]);
    expect(await call('get_dashboard', { id })).toMatchObject({
      name: 'Patched',
      tags: ['kept'],
      tiles: [
        { id: 'total', name: 'Renamed', config: configs.total },
        { id: 'tile-1', name: 'New' },
      ],
    });
    await call('delete_dashboard', { id });
    await expect(call('get_dashboard', { id })).rejects.toThrow(/no dashboard/);
  });

  test('that fail only when run are a failed tile to a scorer, not an error', async () => {
    const config = { ...configs.raw, sqlTemplate: 'SELECT throwIf(Duration > 0) FROM otel_traces' };
    await call('save_dashboard', { name: 'Late', tiles: [{ name: 'late', config }] });
    const dashboard = project.context.dashboards.at(-1);
    expect(await project.context.runTile(dashboard, dashboard.tiles[0])).toMatchObject({
      rows: [],
      error: expect.stringContaining('throwIf'),
    });
  });
});

describe('alerts', () => {
  const firings = async (alert) => {
    const { id } = await call('save_alert', { name: 'a', sourceId: 'traces', select: [failed], ...alert });
    return (await call('test_alert', { id })).rows.map(([fired, resolved, group]) => [
      fired.slice(11, 16),
      resolved?.slice(11, 16),
      ...group,
    ]);
  };

  test('fire when enough windows in a row have ended in breach, for each group', async () => {
    const above = { thresholdType: 'above', threshold: 3 };
    expect(await firings(above)).toEqual([['11:56', undefined]]);
    expect(await firings({ ...above, consecutive: 3, groupBy: 'ServiceName' })).toEqual([
      ['11:58', undefined, 'web'],
      ['11:58', undefined, 'web-db'],
    ]);
    expect(await firings({ ...above, consecutive: 2, intervalMinutes: 5 })).toEqual([]);
  });

  test('take silence as 0 for a count, and as no value for a mean', async () => {
    const below = { thresholdType: 'below', threshold: 3 };
    expect(await firings(below)).toEqual([['11:41', '11:56']]);
    expect(await firings({ ...below, select: [{ ...failed, aggFn: 'avg', valueExpression: 'Duration' }] })).toEqual([]);
    await expect(firings({ ...below, select: [failed, count] })).rejects.toThrow(/one value/);
  });
});

describe('drop rules', () => {
  const save = (rule) => call('save_drop_rule', { name: 'r', ...rule });

  test('drop or sample log lines', async () => {
    const { id } = await save({ sourceId: 'logs', where: 'EventName:"probe"' });
    const dropped = async () => (await call('preview_drop_rules', { sourceId: 'logs' })).rows.map((row) => row[4]);
    expect((await dropped()).slice(0, 2)).toEqual([400, 0]);
    await save({ id, sourceId: 'logs', where: 'EventName:"probe"', keepOneIn: 4 });
    expect(Math.abs((await dropped())[0] - 300)).toBeLessThan(40);
  });

  test('merge series when an attribute goes, and keep their total', async () => {
    await save({ sourceId: 'metrics', metricName: 'hits', dropAttributes: ['user'] });
    await save({ sourceId: 'metrics', metricName: 'level', where: 'pool:"a"' });
    const { rows } = await call('preview_drop_rules', { sourceId: 'metrics' });
    expect(rows).toEqual(
      expect.arrayContaining([
        ['web', 'hits', 80, 2],
        ['web', 'level', 4, 2],
        ['web', 'requests', 4, 4],
      ]),
    );
    const select = [{ aggFn: 'increase', metricName: 'hits', metricType: 'sum' }];
    const config = { displayType: 'table', sourceId: 'metrics', select, groupBy: "Attributes['user']" };
    const { id } = await call('save_dashboard', { name: 'Hits', tiles: [{ name: 'by user', config }] });
    expect((await call('run_dashboard', { id, tileId: 'tile-1', withDropRules: true })).rows).toEqual([['', 2800]]);
  });

  test.each([
    [{ sourceId: 'logs' }, /would drop all logs/],
    [{ sourceId: 'logs', where: 'x', dropAttributes: ['a'] }, /for metrics/],
    [{ sourceId: 'logs', where: 'Body IN (SELECT Body FROM otel_logs)', whereLanguage: 'sql' }, /subquery/],
    [{ sourceId: 'logs', where: 'Bdy = 1', whereLanguage: 'sql' }, /UNKNOWN_IDENTIFIER/],
  ])('refuse %j', async (rule, remedy) => {
    await expect(save(rule)).rejects.toThrow(remedy);
    expect(await call('list_drop_rules')).toEqual([]);
  });
});

test("a trial's work is its own, and comes back from its stored state", async () => {
  await call('file_finding', { verdict: 'incident', summary: 'Down.' });
  await call('save_alert', { name: 'a', sourceId: 'traces', select: [failed], thresholdType: 'above', threshold: 1 });
  await call('save_drop_rule', { name: 'r', sourceId: 'logs', where: 'probe' });
  await call('delete_dashboard', { id: 'dashboard-1' });
  const state = JSON.parse(JSON.stringify(await project.state()));
  const sizes = ({ context }) =>
    [context.findings, context.alerts, context.dropRules, context.dashboards].map((list) => list.length);

  const restored = await provider.restore(leaseRequest(small.evaluation), state);
  expect(await restored.state()).toEqual(state);
  expect(sizes(restored)).toEqual([1, 1, 1, 0]);
  expect(restored.context.seeded.dashboards).toHaveLength(1);
  expect(sizes(await provider.lease(leaseRequest(small.evaluation)))).toEqual([0, 0, 0, 1]);
});

test("a mistake in a seed's state names the file and the field", async () => {
  using broken = smallEval(SEED.replace('tiles: []', 'tile: []'));
  const error = await provider.check(broken.evaluation).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(ConfigError);
  expect(error.message).toMatch(/remote\/seed.ts: state: dashboards\[0\].tiles is missing/);
});
