import { createRandom } from '#core';
import seed from '../evals/error-root-cause/remote/seed.ts';
import { compile } from '../packages/telemetry/src/generate/compile.ts';
import type { Plan } from '../packages/telemetry/src/generate/plan.ts';
import type { Scenario } from '../packages/telemetry/src/scenario/scenario.ts';
import { buildSnapshot, totalRows } from '../packages/telemetry/src/snapshot/build.ts';
import { median, peakOf } from './row.ts';

export interface Load {
  rows: number;
  ms: number;
  peakMemoryMb: number;
}

const { scenario: usual } = seed(createRandom(42));

export const planAt = (volumeFactor: number, scenario: Scenario = usual): Plan =>
  compile(scenario, { seed: 42, volumeFactor, anchorTime: '2026-01-15T12:00:00Z' });

/** Seeds a story, by default `error-root-cause`, in a new folder. The time runs from compiling the scenario to stopping the engine. */
export async function seedStory(volume: number, folder: string, scenario?: Scenario): Promise<Load> {
  const start = performance.now();
  const { tables, peakMemoryMb } = await buildSnapshot(planAt(volume, scenario), folder);
  return { rows: totalRows(tables), ms: performance.now() - start, peakMemoryMb };
}

/** The median rows a second of several loads, and their highest peak. */
export function rateOf(loads: Load[]): { rate: number; peakMemoryMb: number } {
  return {
    rate: median(loads.map(({ rows, ms }) => (rows / ms) * 1000)),
    peakMemoryMb: Math.round(peakOf(loads) ?? 0),
  };
}
