import { randomBytes } from 'node:crypto';
import {
  type BatchManifest,
  describeExperiment,
  fingerprint,
  modelName,
  RECORD_VERSION,
  shardOf,
  trialId,
} from '#core';
import type { EvalFlags } from '../commands/eval.ts';
import type { Plan } from '../planning/plan-batch.ts';

/** Sorts by time, and differs between two commands that start together. */
export function newBatchId(now: Date = new Date()): string {
  return `${now.toISOString().replace(/[:.]/g, '-')}-${randomBytes(2).toString('hex')}`;
}

/** What `batch.json` says of a plan. With `--shard` it lists only that share's trials. */
export function manifestOf(plan: Plan, flags: EvalFlags, typed: Record<string, unknown>): BatchManifest {
  const now = new Date();
  const evals = plan.evals.map(({ id, prompt, metadata, hashes }) => ({ id, prompt, metadata, hashes }));
  const experiments = plan.experiments.map(describeExperiment);
  const { shard } = flags;
  const planHash = fingerprint([
    evals.map(({ id, hashes }) => [id, hashes]),
    experiments.map(({ name, hash }) => [name, hash]),
    plan.runs,
    plan.variant,
  ]);
  return {
    schemaVersion: RECORD_VERSION,
    id: newBatchId(now),
    createdAt: now.toISOString(),
    finishedAt: null,
    command: { cwd: process.cwd(), flags: typed },
    volumeFactor: plan.variant.volumeFactor,
    anchorTime: plan.variant.anchorTime,
    baseline: plan.baseline,
    project: plan.toml ? { ...plan.toml.project, gatewayEnabled: flags.gatewayConfig !== undefined } : null,
    judgeModel: plan.judge ? modelName(plan.judge) : null,
    judgeEffort: plan.judge && flags.judgeEffort,
    shard: shard ? { ...shard, planHash } : null,
    evals,
    experiments,
    trials: (shard ? shardOf(plan.trials, shard.index, shard.count) : plan.trials).map(({ key }) => key),
  };
}

/** How a plan made now differs from the one that a batch was started with. */
export function planChanges(before: BatchManifest, now: BatchManifest): string[] {
  const changed = (kind: string, old: [string, unknown][], current: [string, unknown][]): string[] => {
    const hashes = new Map(current.map(([name, hash]) => [name, fingerprint(hash)]));
    return old.flatMap(([name, hash]) => {
      if (!hashes.has(name)) return `the ${kind} ${name} is gone`;
      return hashes.get(name) === fingerprint(hash) ? [] : `the ${kind} ${name} has changed`;
    });
  };
  const evals = ({ evals }: BatchManifest): [string, unknown][] =>
    evals.map(({ id, hashes }) => [id, [hashes.eval, hashes.scorer]]);
  const arms = ({ experiments }: BatchManifest): [string, unknown][] =>
    experiments.map(({ name, hash }) => [name, hash]);
  const trials = ({ trials, volumeFactor, anchorTime }: BatchManifest): string =>
    fingerprint([trials.map((trial) => [trialId(trial), trial.seed]), volumeFactor, anchorTime]);
  const changes = [...changed('eval', evals(before), evals(now)), ...changed('experiment', arms(before), arms(now))];
  return changes.length === 0 && trials(before) !== trials(now)
    ? ['its runs, seed, volume or anchor would differ']
    : changes;
}
