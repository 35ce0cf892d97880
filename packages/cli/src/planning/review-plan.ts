import { allOrProblems, ConfigError, type Eval, type Experiment, type PlannedTrial, suggest } from '#core';

function unknownServers(arm: Experiment, builtIn: string[]): string[] {
  const known = [...builtIn, ...arm.runtimes.flatMap(({ provider }) => Object.keys(provider.servers ?? {}))];
  return (arm.mcpServers ?? [])
    .filter(({ type, name }) => type === 'project' && !known.includes(name))
    .map(
      ({ name }) =>
        `${arm.source}: mcpServers names "${name}", which no selected eval's provider or eval.config.json has; ${suggest(name, known)}`,
    );
}

/** Refuses what an agent or runtime cannot honour, and returns what the plan should say about the rest. */
export async function reviewPlan(
  trials: PlannedTrial[],
  builtInServers: string[],
  { dryRun }: { dryRun: boolean },
): Promise<string[]> {
  const cells = trials.filter(({ key }) => key.run === 0);
  const arms = [...new Set(cells.map(({ arm }) => arm))];
  const problems = arms.flatMap((arm) => unknownServers(arm, builtInServers));
  const notes = new Set<string>();
  for (const { arm, settings } of cells.filter(({ skip }) => skip === undefined)) {
    const review = arm.agent.review?.(settings);
    for (const problem of review?.problems ?? []) problems.push(`${arm.source}: ${arm.name}: ${problem}`);
    for (const remark of review?.notes ?? []) notes.add(`${arm.name}: ${remark}`);
  }
  const twice = arms.filter((arm, i) => arms.findIndex(({ name }) => name === arm.name) < i);
  problems.push(...twice.map(({ name, source }) => `${source}: two experiments are named ${name}; rename one`));
  if (problems.length > 0) throw new ConfigError(problems);

  const check = async (evaluation: Eval, { provider }: PlannedTrial): Promise<void> => provider.check?.(evaluation);
  const swapped = cells.filter(
    ({ arm, provider, skip }) => !skip && arm.runtimes.some((runtime) => runtime.provider === provider),
  );
  if (!dryRun) await allOrProblems(swapped.map((cell) => check(cell.evaluation, cell)));
  return [...notes];
}
