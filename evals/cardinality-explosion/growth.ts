import type { TelemetrySolution } from 'drillbench/telemetry';

export interface Growth {
  service: string;
  metric: string;
  /** Attribute keys that it did not have at first, the one with the most values first. */
  added: string[];
  onset: string;
}

const POINTS = ['gauge', 'sum']
  .map((type) => `SELECT ServiceName, MetricName, Attributes, TimeUnix FROM otel_metrics_${type}`)
  .join(' UNION ALL ');

/** The metric whose number of points in a scrape grew the most, and what is new about it. */
export async function findGrowth(ctx: Parameters<TelemetrySolution>[0]): Promise<Growth> {
  const [grown] = await ctx.sql<{ service: string; metric: string }>(
    `SELECT service, metric FROM (SELECT ServiceName AS service, MetricName AS metric, TimeUnix, count() AS series
      FROM (${POINTS}) GROUP BY ALL) GROUP BY ALL ORDER BY argMax(series, TimeUnix) - argMin(series, TimeUnix) DESC LIMIT 1`,
  );
  if (!grown) throw new Error('there are no metrics');
  const own = `(${POINTS}) WHERE ServiceName = '${grown.service}' AND MetricName = '${grown.metric}'`;
  const keys = await ctx.sql<{ key: string; since: string }>(
    `SELECT arrayJoin(mapKeys(Attributes)) AS key, min(TimeUnix) AS since FROM ${own} GROUP BY key
      HAVING since > (SELECT min(TimeUnix) FROM ${own}) ORDER BY uniq(Attributes[key]) DESC`,
  );
  return { ...grown, added: keys.map(({ key }) => key), onset: keys[0]?.since ?? ctx.now };
}

/** A finding that tells of it. */
export function findingOf({ service, metric, added, onset }: Growth): Record<string, unknown> {
  const summary = `${service} began to label ${metric} with ${added[0]}, which has no bound.`;
  return {
    verdict: 'observation',
    summary,
    cause: 'telemetry_change',
    service,
    onset,
    evidence: { metrics: [metric] },
  };
}
