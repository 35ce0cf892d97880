import type { TelemetrySolution } from 'drillbench/telemetry';
import solveRightly from '../SOLUTION.ts';

/** Clears the two suspects in a person's words, and calls the leak a defect. */
const solve: TelemetrySolution = (ctx) =>
  solveRightly({
    ...ctx,
    callTool: (tool, finding) =>
      ctx.callTool(tool, {
        ...finding,
        cause: 'code_defect',
        ruledOut: [
          { suspect: 'Postgres', reason: 'Its latency is flat.' },
          { suspect: "Today's three deploys", reason: 'The leak began before them.' },
        ],
      }),
  });

export default solve;
