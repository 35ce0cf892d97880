import type { AgentSettings, Bundle } from '../contracts/agent.ts';
import type { Experiment } from '../contracts/experiment.ts';
import type { McpServerSpec } from '../contracts/mcp-server.ts';
import type { Provider, Variant } from '../contracts/provider.ts';
import { ConfigError } from '../errors.ts';
import type { LoadedEval } from '../evals/load-eval.ts';
import { describeExperiment } from '../experiments/describe-experiment.ts';
import { fingerprint } from '../host/fingerprint.ts';
import type { TrialKey, TrialSummary } from '../records/trial-record.ts';

export const MAX_TRIALS = 1_000_000;
export const DEFAULT_MAX_TURNS = 64;

/** One eval under one experiment: everything that its runs share. */
export interface Cell {
  evaluation: LoadedEval;
  arm: Experiment;
  provider: Provider;
  settings: AgentSettings;
  /** The arm's own servers. The project adds its own when it is leased. */
  servers: McpServerSpec[];
  directAccess: boolean;
  hashes: TrialSummary['hashes'];
  /** Why its trials are recorded as skipped instead of run. */
  skip: string | undefined;
}

export interface PlannedTrial extends Cell {
  key: TrialKey;
  variant: Variant;
}

export interface PlanRequest {
  evals: LoadedEval[];
  experiments: Experiment[];
  providerOf(evaluation: LoadedEval): Provider;
  /** The skills of each eval that has a `skills` key. */
  evalSkills?: Map<string, Bundle[]>;
  /** Why an eval with only a rubric cannot be graded in this batch. */
  noJudge?: string;
  runs: number;
  /** The seed is that of run 0. */
  variant: Variant;
}

/** Every trial, with those that share a project's data next to each other. Run `i` of every arm uses seed + `i`. */
export function planTrials(request: PlanRequest): PlannedTrial[] {
  const { evals, experiments, runs, variant } = request;
  const count = evals.length * experiments.length * runs;
  if (count > MAX_TRIALS)
    throw new ConfigError(`the plan has ${count} trials, over the limit of ${MAX_TRIALS}; lower --runs`);
  const arms = experiments.map((arm) => ({ arm, hash: describeExperiment(arm).hash }));
  return evals.flatMap((evaluation) => {
    const cells = arms.map(({ arm, hash }) => planCell(evaluation, arm, hash, request));
    return Array.from({ length: runs }, (_, run) => {
      const seed = variant.seed + run;
      const key = (cell: Cell): TrialKey => ({ eval: evaluation.id, experiment: cell.arm.name, run, seed });
      return cells.map((cell) => ({ ...cell, key: key(cell), variant: { ...variant, seed } }));
    }).flat();
  });
}

function planCell(evaluation: LoadedEval, arm: Experiment, armHash: string, request: PlanRequest): Cell {
  const runtime = arm.runtimes.find(({ provider }) => provider.name === evaluation.metadata.provider);
  const provider = runtime?.provider ?? request.providerOf(evaluation);
  const takesSkills = arm.twinOf === undefined && !arm.suites.includes('no-skills') && arm.agent.kind !== 'baseline';
  const skills = (takesSkills ? request.evalSkills?.get(evaluation.id) : undefined) ?? arm.skills;

  // Where two servers share a name the later wins, so the experiment's own beat a workdir's.
  const listed = [arm.workdir?.mcpServers, runtime?.mcpServers, arm.addedMcpServers, arm.mcpServers].flatMap(
    (list) => list ?? [],
  );
  const named = [...new Map(listed.map((server) => [server.name, server])).values()];
  const lacking = named.find(({ type, name }) => type === 'project' && provider.servers?.[name] === undefined);

  const servers = named.map((server) => (server.type === 'project' && provider.servers?.[server.name]) || server);
  const { id, metadata } = evaluation;
  return {
    evaluation,
    arm,
    provider,
    settings: {
      systemPrompt: arm.systemPrompt ?? '',
      maxTurns: arm.maxTurns ?? DEFAULT_MAX_TURNS,
      builtinTools: arm.builtinTools,
      allowWeb: arm.allowWeb ?? false,
      skills,
      plugins: arm.plugins,
      workdir: arm.workdir,
    },
    servers,
    directAccess: arm.directAccess ?? (arm.mcpServers === undefined || servers.some((server) => server.directAccess)),
    hashes: { ...evaluation.hashes, skills: fingerprint(skills.map((skill) => skill.hash)), experiment: armHash },
    skip:
      (arm.skipEval?.({ id, metadata }) ? `${arm.name} leaves this eval out with skipEval` : undefined) ??
      arm.agent.skip?.(evaluation) ??
      provider.skip?.(evaluation) ??
      (lacking && `the ${provider.name} provider has no MCP server named ${lacking.name}`) ??
      (evaluation.scorer === null ? request.noJudge : undefined),
  };
}

/** Share `index` (from 1) of `count`. All arms of one eval and seed stay together, so twins and snapshots do. */
export function shardOf<T extends { key: TrialKey }>(trials: readonly T[], index: number, count: number): T[] {
  const groups = new Map<string, number>();
  return trials.filter(({ key }) => {
    const name = `${key.run}/${key.eval}`;
    const group = groups.get(name) ?? groups.size;
    groups.set(name, group);
    return group % count === index - 1;
  });
}
