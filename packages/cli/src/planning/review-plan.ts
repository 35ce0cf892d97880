import {
  allOrProblems,
  ConfigError,
  describeExperiment,
  type Eval,
  type Experiment,
  type PlannedTrial,
  suggest,
} from '#core';

const HOST = /^(https?:\/\/)?(\*\.)?[\w-]+(\.[\w-]+)*\.?(:\d{1,5})?\/?$/i;

function unknownServers(arm: Experiment, builtIn: string[]): string[] {
  const known = [...builtIn, ...arm.runtimes.flatMap(({ provider }) => Object.keys(provider.servers ?? {}))];
  return (arm.mcpServers ?? [])
    .filter(({ type, name }) => type === 'project' && !known.includes(name))
    .map(
      ({ name }) =>
        `${arm.source}: mcpServers names "${name}", which no selected eval's provider or eval.config.json has; ${suggest(name, known)}`,
    );
}

/** An entry that can match no request would leave the web closed while the plan says that it is open. */
function malformedHosts({ allowHosts = [], source }: Experiment, flagged: string[]): string[] {
  return allowHosts
    .filter((host) => !HOST.test(host.trim()))
    .map(
      (host) =>
        `${flagged.includes(host) ? '--allow-host' : `${source}: allowHosts`}: "${host}" is not a host; write docs.example.com or *.example.com, with no path, or pass --allow-web`,
    );
}

/** A twin with a file of its own can drift, and the report would lay that difference to the skills. */
function driftOf(twin: Experiment, arms: Experiment[]): string[] {
  const partner = arms.find(({ name }) => name === twin.twinOf);
  if (!partner || describeExperiment({ ...partner, skills: [] }).hash === describeExperiment(twin).hash) return [];
  return [`${twin.source}: differs from ${partner.source} in more than its skills; delete it, and the twin is derived`];
}

/** What the user asked to compare and a trial will not get. */
function unused({ arm, evaluation, provider, settings }: PlannedTrial): string[] {
  const lost = arm.skills.filter(({ hash }) => !settings.skills.some((skill) => skill.hash === hash));
  const { cliVersion } = evaluation.metadata;
  return [
    lost.length > 0 &&
      `${evaluation.id} lists its own skills, so it runs without ${lost.map(({ name }) => name).join(', ')}.`,
    cliVersion !== undefined &&
      !provider.sandboxToolsAt &&
      `warning: ${evaluation.source}: cliVersion is only metadata, since the ${provider.name} provider has no CLI to choose.`,
  ].filter((remark) => remark !== false);
}

/** Refuses what an agent or runtime cannot honour, and returns what the plan should say about the rest. */
export async function reviewPlan(
  trials: PlannedTrial[],
  builtInServers: string[],
  { dryRun, allowHost }: { dryRun: boolean; allowHost: string[] },
): Promise<string[]> {
  const cells = trials.filter(({ key }) => key.run === 0);
  const arms = [...new Set(cells.map(({ arm }) => arm))];
  const problems = arms.flatMap((arm) => [
    ...unknownServers(arm, builtInServers),
    ...malformedHosts(arm, allowHost),
    ...driftOf(arm, arms),
  ]);
  const running = cells.filter(({ skip }) => skip === undefined);
  const armsByRemark = new Map<string, Set<string>>();
  for (const { arm, settings } of running) {
    const review = arm.agent.review?.(settings);
    for (const problem of review?.problems ?? []) problems.push(`${arm.source}: ${arm.name}: ${problem}`);
    for (const remark of review?.notes ?? [])
      armsByRemark.set(remark, (armsByRemark.get(remark) ?? new Set<string>()).add(arm.name));
  }
  const twice = arms.filter((arm, i) => arms.findIndex(({ name }) => name === arm.name) < i);
  problems.push(...twice.map(({ name, source }) => `${source}: two experiments are named ${name}; rename one`));
  if (problems.length > 0) throw new ConfigError(problems);

  const check = async (evaluation: Eval, { provider }: PlannedTrial): Promise<void> => provider.check?.(evaluation);
  const swapped = cells.filter(
    ({ arm, provider, skip }) => !skip && arm.runtimes.some((runtime) => runtime.provider === provider),
  );
  if (!dryRun) await allOrProblems(swapped.map((cell) => check(cell.evaluation, cell)));
  return [
    ...new Set(running.flatMap(unused)),
    ...[...armsByRemark].map(([remark, names]) => `${[...names].join(', ')}: ${remark}`),
  ];
}
