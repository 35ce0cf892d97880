import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { isAbsolute, join, relative, resolve, sep } from 'node:path';
import { ConfigError, fingerprint, fingerprintFolder } from '#core';
import type { BatchRun } from '../batch/trial-runner.ts';
import { type EvalFlags, evalFlags } from '../commands/eval.ts';
import type { Plan } from '../planning/plan-batch.ts';
import { parseFlags } from '../shell/command.ts';
import { PACKAGE_ROOT } from '../workspace/package-root.ts';
import type { Offer } from './protocol.ts';

/** The only flags that a worker takes from a queue. None holds a command, or says where a credential goes. */
const SHARED_FLAGS = [
  ...(['experiment', 'experimentSuite', 'scenario', 'model', 'skill', 'mcp', 'mcpConfig', 'plugin'] as const),
  ...(['promptVariant', 'allowHost', 'allowWeb', 'runs', 'maxTurns', 'seed', 'volumeFactor', 'live'] as const),
  ...(['reseed', 'timeoutSec', 'scorerTimeoutSec', 'price', 'maxCost', 'grade', 'judgeEffort'] as const),
] satisfies (keyof EvalFlags)[];

function sharedOf(flags: Record<string, unknown>): Record<string, unknown> {
  return Object.fromEntries(SHARED_FLAGS.map((name) => [name, flags[name]]));
}

function withPaths(flags: EvalFlags, change: (path: string) => string): EvalFlags {
  return {
    ...flags,
    skill: flags.skill.map((skill) => (/[\\/]|^\./.test(skill) ? change(skill) : skill)),
    mcpConfig: flags.mcpConfig.map(change),
  };
}

function insideRoot(root: string, path: string): string {
  const inner = relative(root, path);
  if (inner.split(sep)[0] !== '..' && !isAbsolute(inner)) return `./${inner}`;
  throw new ConfigError(`--queue: ${path} is outside --root, and a worker reads only its own root; move it inside`);
}

/** Of the code that no eval's or experiment's hash covers. */
export async function codeFingerprints(root: string): Promise<Offer['fingerprints']> {
  const { version } = JSON.parse(readFileSync(join(PACKAGE_ROOT, 'package.json'), 'utf8'));
  return {
    'the version of Drillbench': version,
    'the providers folder': await fingerprintFolder(join(root, 'providers')),
  };
}

export function planFingerprints({ trials, runs, variant }: Plan): Offer['fingerprints'] {
  const cells = trials.filter(({ key }) => key.run === 0);
  return Object.fromEntries([
    ...cells.map(({ key, hashes }) => [`the eval ${key.eval}`, fingerprint([hashes.eval, hashes.scorer])]),
    ...cells.map(({ key, hashes }) => [`the experiment ${key.experiment}`, hashes.experiment]),
    ['the set of skills', fingerprint([...new Set(cells.map(({ hashes }) => hashes.skills))].sort())],
    ['the number of runs, seed or volume', fingerprint([runs, variant])],
  ]);
}

export async function offerOf({ batch: { manifest }, plan, flags }: BatchRun): Promise<Offer> {
  if (flags.agentCommand !== undefined) {
    throw new ConfigError(
      '--agent-command cannot go with --queue, since a worker takes no command from a queue; put commandAgent() in an experiment',
    );
  }
  const root = resolve(flags.root);
  const shared = (path: string): string => insideRoot(root, resolve(path));
  return {
    id: randomUUID(),
    batch: manifest.id,
    toml: plan.toml && shared(plan.toml.path),
    flags: sharedOf(withPaths(flags, shared)),
    judgeModel: manifest.judgeModel,
    anchorTime: manifest.anchorTime,
    evals: manifest.evals.map(({ id }) => ({ id })),
    experiments: manifest.experiments.map(({ name }) => ({ name })),
    fingerprints: { ...(await codeFingerprints(root)), ...planFingerprints(plan) },
  };
}

/** What a worker plans with: the offer's choices, with its paths inside this root, under the worker's own flags. */
export function requestIn(
  root: string,
  { toml, flags, judgeModel }: Offer,
  own: Record<string, unknown>,
): { target: string | undefined; flags: EvalFlags } {
  const local = (path: string): string => resolve(root, insideRoot(root, resolve(root, path)));
  const judging = judgeModel === null ? { judge: false } : { judgeModel };
  return {
    target: toml && local(toml),
    flags: withPaths(parseFlags(evalFlags, { ...sharedOf(flags), ...judging, ...own }, 'the batch'), local),
  };
}
