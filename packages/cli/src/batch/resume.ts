import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import {
  type Batch,
  type BatchManifest,
  ConfigError,
  findBatch,
  listBatchIds,
  openBatch,
  readSummaries,
  shownPath,
  type TrialSummary,
} from '#core';
import { isGradable } from '#grading';
import { type EvalFlags, evalFlags } from '../commands/eval.ts';
import { queueAddress } from '../queue/address.ts';
import { parseFlags } from '../shell/command.ts';
import { planChanges } from './batch-manifest.ts';
import { ownerOf } from './claim-batch.ts';

/** Flags about this one call, which a later `--resume` must not inherit. */
const NOT_KEPT = ['resume', 'skipExisting', 'json', 'debug', 'dryRun', 'out', 'reseed', 'rerunJudge', 'progress'];

/** What to plan: the flags, and the eval or TOML file given as an argument. */
export interface Request {
  target: string | undefined;
  flags: EvalFlags;
  /** The typed flags and the target, as the batch stores them. */
  stored: Record<string, unknown>;
}

export function newRequest(target: string | undefined, flags: EvalFlags, typed: Record<string, unknown>): Request {
  const kept = Object.entries(typed).filter(([name]) => !NOT_KEPT.includes(name));
  // A password is never stored, so a resumed batch needs the flag again, or the config.
  const chUrl = flags.chUrl?.replace(/\/\/.*@/s, '//');
  const queue = flags.queue && queueAddress(flags.queue).shown;
  const rewritten = { ...(chUrl && { chUrl }), ...(queue && { queue }), ...(target && { target }) };
  return { target, flags, stored: { ...Object.fromEntries(kept), ...rewritten } };
}

/** A trial that failed is never run again, and one that lacks only its judge's verdict needs no agent. */
export function needsRun(summary: TrialSummary | undefined): boolean {
  return summary === undefined || (summary.status === 'error' && !isGradable(summary, true));
}

/** The batches under `out`, newest first. One that cannot be read is not this command's concern. */
async function* batchesIn(out: string): AsyncGenerator<Batch> {
  for (const id of await listBatchIds(out)) {
    try {
      yield openBatch(join(out, id));
    } catch (error) {
      if (!(error instanceof ConfigError)) throw error;
    }
  }
}

/** The named batch, or the latest unfinished one. When all are finished it is the latest, which has nothing to run. */
export async function batchToResume({ out, resume }: EvalFlags): Promise<Batch> {
  if (typeof resume === 'string') return findBatch(out, resume);
  for await (const batch of batchesIn(out)) {
    if (ownerOf(batch) !== undefined) continue;
    const { finishedAt, trials } = batch.manifest;
    if (finishedAt === null || readSummaries(batch).filter(({ status }) => status !== 'error').length < trials.length)
      return batch;
  }
  return findBatch(out);
}

export async function batchWithPlan(out: string, manifest: BatchManifest): Promise<Batch | undefined> {
  for await (const batch of batchesIn(out)) if (planChanges(batch.manifest, manifest).length === 0) return batch;
  return undefined;
}

/** The request that made a batch, under any flags typed now. It moves to that command's folder, for its relative paths. */
export function requestOf(batch: Batch, typed: Record<string, unknown>): Request {
  const { cwd, flags: before } = batch.manifest.command;
  const here = Object.entries(typed).map(([name, value]) => [
    name,
    ['root', 'config', 'gatewayConfig'].includes(name) ? resolve(String(value)) : value,
  ]);
  const { target, ...merged } = { ...before, ...Object.fromEntries(here) };
  if (existsSync(cwd)) process.chdir(cwd);
  return newRequest(
    typeof target === 'string' ? target : undefined,
    parseFlags(evalFlags, merged, shownPath(batch.dir)),
    merged,
  );
}

export function refuseChanges(batch: Batch, now: BatchManifest): void {
  const changes = planChanges(batch.manifest, now);
  const remedy = 'undo that, or start a new batch without --resume';
  if (changes.length > 0)
    throw new ConfigError(changes.map((change) => `${shownPath(batch.dir)} cannot be resumed: ${change}; ${remedy}`));
}
