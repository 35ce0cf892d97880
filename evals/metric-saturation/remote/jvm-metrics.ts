import { longTailed, type Metric, type Scrape } from 'drillbench/telemetry';

export const POOLS_MB: Record<string, number> = {
  'G1 Old Gen': 600,
  Metaspace: 140,
  'Direct Buffers': 220,
  'G1 Eden Space': 380,
};
export const SCRAPE_MINUTES = 2;
const LEAK_MB = 1350;

interface Leak {
  pool: string;
  /** How many times the pod has filled its pool by this scrape, with a fraction. A healthy pod gives 0. */
  climbs(scrape: Scrape): number;
  /** The fullness above which pauses are long enough to be felt. */
  thrashingAbove: number;
}

/** The runtime metrics of some JVMs, which all follow from how full each pod's leaking pool is. */
export function jvmMetrics(service: string[], { pool, climbs, thrashingAbove }: Leak): Metric[] {
  const fullness = (scrape: Scrape): number => climbs(scrape) % 1;
  const thrashing = (scrape: Scrape): boolean => fullness(scrape) > thrashingAbove;
  const used = (scrape: Scrape): number => {
    const name = scrape.attributes['jvm.memory.pool.name'] ?? '';
    const churn = name === 'G1 Eden Space' ? 2 * scrape.noise() : 0.98 + 0.04 * scrape.noise();
    return Math.round(((POOLS_MB[name] ?? 0) * churn + (name === pool ? LEAK_MB * fullness(scrape) : 0)) * 2 ** 20);
  };
  const restarts = (scrape: Scrape): number =>
    Math.floor(climbs(scrape)) - Math.floor(climbs({ ...scrape, minute: scrape.minute - SCRAPE_MINUTES }));
  const threads = (scrape: Scrape): number => Math.round(60 + 6 * scrape.noise() + (thrashing(scrape) ? 140 : 0));
  const collections = (scrape: Scrape): number => Math.round(8 + 4 * scrape.noise() + 60 * fullness(scrape) ** 3);
  const pauses = (scrape: Scrape): number[] => [
    ...longTailed(scrape.noise, 10, [12, 45]),
    ...longTailed(scrape.noise, thrashing(scrape) ? 30 : 0, [950, 2200]),
  ];
  const attributes = { 'jvm.memory.pool.name': Object.keys(POOLS_MB) };
  return [
    { name: 'jvm.memory.used', type: 'gauge', unit: 'By', service, attributes, read: used },
    { name: 'jvm.thread.count', type: 'gauge', service, read: threads },
    { name: 'jvm.cpu.utilization', type: 'gauge', unit: '1', service, read: ({ noise }) => 0.3 + 0.1 * noise() },
    { name: 'jvm.gc.collections', type: 'sum', service, read: collections },
    { name: 'k8s.pod.restarts', type: 'sum', service, read: restarts },
    { name: 'jvm.gc.pause', type: 'exponentialHistogram', unit: 'ms', service, read: pauses },
  ];
}
