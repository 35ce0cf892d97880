import { basename, join } from 'node:path';
import { evalDirs } from '#core';
import type { EvalFlags } from '../commands/eval.ts';
import { selectExperiments } from '../planning/select-experiments.ts';
import { emit, say } from '../shell/output.ts';
import { openWorkspace } from './workspace.ts';

/** Such an eval keeps its name, so `eval list` runs it. */
export function hasEvalNamedList({ root }: EvalFlags): boolean {
  return evalDirs(join(root, 'evals')).some((dir) => basename(dir) === 'list');
}

/** `drillbench eval list`: the experiments' names as one line of JSON, from which a CI job makes its matrix. */
export async function listExperiments(flags: EvalFlags): Promise<void> {
  await using workspace = await openWorkspace(flags);
  const names = selectExperiments(await workspace.experiments(), flags).map(({ name }) => name);
  if (flags.json) emit(names);
  else say(JSON.stringify(names));
}
