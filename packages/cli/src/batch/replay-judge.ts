import { existsSync } from 'node:fs';
import { listBatchIds } from '#core';
import { gradeFlags, type ReplayFlags } from '../commands/grade.ts';
import { type Invocation, parseFlags } from '../shell/command.ts';
import { gradeBatch } from './grade-batch.ts';

/** `drillbench replay-judge`: `grade --rerun-judge`, with Hookdeck Evals' arguments. Given a batch, it is plain `grade`. */
export async function replayJudge(invocation: Invocation<ReplayFlags>): Promise<number> {
  const { flags, args } = invocation;
  const [model, effort] = args;
  const isBatch = async (name: string): Promise<boolean> =>
    name === 'latest' || existsSync(name) || (await listBatchIds(flags.out)).some((id) => id.includes(name));
  if (model !== undefined && effort === undefined && (await isBatch(model))) return gradeBatch(invocation);

  const typed = {
    ...invocation.typed,
    ...(model && { judgeModel: model }),
    ...(effort && { judgeEffort: effort }),
    rerunJudge: true,
  };
  return gradeBatch({
    ...invocation,
    args: [flags.batch],
    typed,
    flags: parseFlags(gradeFlags, typed, 'replay-judge'),
  });
}
