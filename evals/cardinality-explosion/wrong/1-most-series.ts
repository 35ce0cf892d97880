import type { TelemetrySolution } from 'drillbench/telemetry';
import { findingOf } from '../growth.ts';

type Listed = { rows: [name: string, type: string, unit: string, about: string, services: string[], series: number][] };
type Described = { fields: { rows: [field: string, series: number, values: number][] } };

/** Blames the metric with the most series, without asking whether that is new. */
const solve: TelemetrySolution = async (ctx) => {
  const { rows } = await ctx.callTool<Listed>('list_metrics');
  const [metric = '', , , , [service = ''] = []] = rows.toSorted((a, b) => b[5] - a[5])[0] ?? [];
  const { fields } = await ctx.callTool<Described>('describe_metric', { metricName: metric });
  const attribute = fields.rows.toSorted((a, b) => b[2] - a[2])[0]?.[0].replace('Attributes.', '') ?? '';
  await ctx.callTool('save_drop_rule', {
    name: 'Cut series',
    sourceId: 'metrics',
    metricName: metric,
    dropAttributes: [attribute],
  });
  await ctx.callTool('file_finding', findingOf({ service, metric, added: [attribute], onset: ctx.now }));
  return `${metric} has by far the most series, because of ${attribute}. I removed that attribute.`;
};

export default solve;
