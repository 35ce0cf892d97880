import { availableParallelism, freemem, totalmem } from 'node:os';
import {
  allowedModel,
  type Cell,
  ConfigError,
  messageOf,
  type SandboxBackend,
  sandboxNeeds,
  type TrialServices,
  TrialSkip,
} from '#core';
import { gradeRecord, type Judge, NoJudgeError, withJudge } from '#grading';
import { chooseJail, chooseSandbox } from '#sandbox';
import type { sandboxFlags } from '../commands/flags.ts';
import type { FlagValues } from '../shell/flag.ts';
import { note } from '../shell/output.ts';
import { guardScorer } from './scorer-guard.ts';

export type SandboxFlags = FlagValues<typeof sandboxFlags>;

const DEFAULT_TIMEOUT_SEC = 720;
const DEFAULT_SCORER_TIMEOUT_SEC = 300;
const MOST_AT_A_TIME = 16;

/** Scripts are bound by the cores. Models mostly wait, and are bound by the gigabyte that their CLI and tools take. */
export function defaultConcurrency(cells: readonly Cell[]): number {
  const waits = cells.some((cell) => allowedModel(cell) !== null);
  // macOS counts its file cache as used, so its figure for free memory is far too low.
  const freeGb = (process.platform === 'darwin' ? totalmem() / 2 : freemem()) / 2 ** 30;
  return Math.max(
    1,
    Math.floor(Math.min(availableParallelism() * (waits ? 4 : 2), freeGb * (waits ? 1 : 2), MOST_AT_A_TIME)),
  );
}

/** The sandbox for these trials, with its tools fetched and its image built. */
export async function readySandboxes(
  cells: readonly Cell[],
  flags: Pick<SandboxFlags, 'sandbox'>,
  signal: AbortSignal,
): Promise<SandboxBackend> {
  const running = cells.filter(({ skip }) => skip === undefined);
  const sandboxes = await chooseSandbox(flags.sandbox);
  const untrusted = [...new Set(running.filter(({ arm }) => arm.agent.kind !== 'baseline').map(({ arm }) => arm.name))];
  if (sandboxes.kind === 'none' && flags.sandbox === undefined && untrusted.length > 0) {
    throw new ConfigError(
      `${untrusted.join(', ')} must run in a sandbox, and this machine has none; install and start Docker, or on Linux ` +
        'install bubblewrap. To give the agent your own files and network instead, pass --sandbox none',
    );
  }
  const needs = new Map(running.map(sandboxNeeds).map((need) => [JSON.stringify(need), need]));
  const prepared = async (backend: SandboxBackend): Promise<SandboxBackend> => {
    for (const need of needs.values()) await backend.prepare({ ...need, signal }, note);
    return backend;
  };
  return prepared(sandboxes).catch(async (error) => {
    // Our own scripts need no container, so a daemon that cannot reach its registry does not stop the baselines.
    const other =
      flags.sandbox === undefined && untrusted.length === 0 && !signal.aborted ? await chooseJail() : undefined;
    if (other?.kind !== 'bubblewrap' || sandboxes.kind !== 'docker') throw error;
    note(`warning: ${messageOf(error)}. The baselines run in bubblewrap instead.`);
    return prepared(other);
  });
}

/** What scoring a project takes, with or without an agent before it. */
export function scoringServices(
  flags: Pick<SandboxFlags, 'scorerTimeoutSec'>,
  signal: AbortSignal,
  judging: { judge?: Judge; brandTerms?: string[] } = {},
): Pick<TrialServices, 'jails' | 'signal' | 'scorerTimeoutMs' | 'aroundScorer'> {
  let jail: Promise<SandboxBackend> | undefined;
  const scorerTimeoutMs = (flags.scorerTimeoutSec ?? DEFAULT_SCORER_TIMEOUT_SEC) * 1000;
  return {
    signal,
    jails: () => (jail ??= chooseJail()),
    scorerTimeoutMs,
    aroundScorer: (score) =>
      withJudge(judging.judge, () => guardScorer(score, scorerTimeoutMs), { terms: judging.brandTerms }).catch(
        (error) => {
          throw error instanceof NoJudgeError ? new TrialSkip(error.message) : error;
        },
      ),
  };
}

/** The rest of what a trial takes that does not depend on its batch. */
export function runningServices(
  flags: Pick<SandboxFlags, 'timeoutSec'>,
): Pick<TrialServices, 'timeoutMs' | 'grade' | 'warn'> {
  const said = new Set<string>();
  return {
    timeoutMs: (flags.timeoutSec ?? DEFAULT_TIMEOUT_SEC) * 1000,
    grade: (record, { evaluation }) =>
      gradeRecord(record, { adoption: evaluation.adoption, rubricOnly: evaluation.scorer === null }),
    warn(message) {
      if (!said.has(message)) note(`warning: ${message}`);
      said.add(message);
    },
  };
}
