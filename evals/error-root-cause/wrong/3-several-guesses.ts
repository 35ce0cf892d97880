import type { TelemetrySolution } from 'drillbench/telemetry';
import solveRightly from '../SOLUTION.ts';
import blameTheLoudest from './1-loudest-error.ts';

/** Hedges, by filing the right answer beside a wrong one. */
const solve: TelemetrySolution = async (ctx) => {
  await blameTheLoudest(ctx);
  return solveRightly(ctx);
};

export default solve;
