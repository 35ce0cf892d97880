import { quote } from '../generate/sql.ts';
import type { ParsedScenario } from '../scenario/scenario.ts';
import { TABLES } from '../schema.ts';
import type { EngineProcess } from '../snapshot/engine-process.ts';
import { pointSignal, type Shape, type Signal } from './shapes.ts';
import { standingOut } from './standing-out.ts';

type ParsedMetric = ParsedScenario['metrics'][number];

/** What the audit saw of one metric that has a story. */
export interface AuditedMetric {
  metric: ParsedMetric;
  points: number;
  telling: { shape: Shape; value: string }[];
}

/** Compares the points that a story claims in each metric with the other points of the same name. */
export async function auditMetrics(engine: EngineProcess, scenario: ParsedScenario): Promise<AuditedMetric[]> {
  const told = scenario.metrics.filter(({ story }) => story !== undefined);
  if (told.length === 0) return [];
  const filled = [...new Set(scenario.metrics.map(({ type }) => TABLES[type]))];
  const [{ last = 0 } = {}] = await engine.rows<{ last: number }>(
    `SELECT toUnixTimestamp(max(TimeUnix)) AS last FROM (${filled.map((table) => `SELECT TimeUnix FROM ${table}`).join(' UNION ALL ')})`,
  );
  // The last scrape is at now, unless every metric has ended before it.
  const now = last - 60 * Math.max(...scenario.metrics.map(({ to = 0 }) => to));
  const audited: AuditedMetric[] = [];
  for (const metric of told) audited.push(await auditMetric(engine, metric, claimed(metric, now)));
  return audited;
}

async function auditMetric(engine: EngineProcess, metric: ParsedMetric, claim: string): Promise<AuditedMetric> {
  const signal = pointSignal(TABLES[metric.type], metric.type === 'gauge' || metric.type === 'sum' ? 'Value' : 'Sum');
  const named = `MetricName = ${quote(metric.name)}`;
  const [{ points = 0, peers = 0 } = {}] = await engine.rows<{ points: number; peers: number }>(
    `SELECT countIf(${claim}) AS points, count() - points AS peers FROM ${signal.table} WHERE ${named}`,
  );
  if (points === 0) return { metric, points, telling: [] };
  await engine.run('TRUNCATE TABLE marks');
  await engine.run(
    `INSERT INTO marks SELECT 'point', ${signal.id}, 1 FROM ${signal.table} WHERE ${named} AND ${claim}`,
  );
  if (peers > 0) {
    const labels: Signal['shapes'] = [['metric name', "concat(MetricDescription, ' in ', MetricUnit)"]];
    const among = { ...signal, among: named, shapes: [...signal.shapes, ...labels] };
    return { metric, points, telling: await standingOut(engine, among) };
  }
  // Attributes and precision are each metric's own, so other metrics are peers only in what a collector adds.
  const shapes = signal.shapes.filter(([shape]) => shape !== 'attribute keys' && shape !== 'precision');
  const alone = { shape: 'metric name' as const, value: 'no other series has it' };
  return { metric, points, telling: [alone, ...(await standingOut(engine, { ...signal, shapes }))] };
}

/** SQL for the points that an entry of `metrics` writes and its story claims. Several entries may share a name. */
function claimed(metric: ParsedMetric, now: number): string {
  const oneOf = (sql: string, values: string[]): string => `${sql} IN (${values.map(quote).join(', ')})`;
  const labelled = (key: string): string =>
    `if(mapContains(Attributes, ${quote(key)}), Attributes[${quote(key)}], ResourceAttributes[${quote(key)}])`;
  const services = 'of' in metric ? metric.of.map((ref) => ref.split('/')[0] ?? '') : metric.service;
  const terms = [
    ...(services.includes('*') ? [] : [oneOf('ServiceName', services)]),
    ...[metric.where, metric.storyWhere].flatMap((where = {}) =>
      Object.entries(where).map(([key, values]) => oneOf(labelled(key), values)),
    ),
    ...(metric.from === undefined ? [] : [`toUnixTimestamp(TimeUnix) > ${now + metric.from * 60}`]),
    ...(metric.to === undefined ? [] : [`toUnixTimestamp(TimeUnix) <= ${now + metric.to * 60}`]),
  ];
  return `(${terms.join(' AND ') || '1'})`;
}
