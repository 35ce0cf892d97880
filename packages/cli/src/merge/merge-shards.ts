import { existsSync, readdirSync, statSync } from 'node:fs';
import { cp, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import {
  type Batch,
  type BatchManifest,
  ConfigError,
  isBatchDir,
  openBatch,
  readRecord,
  readSummaries,
  saveManifest,
  saveRecord,
  type TrialKey,
} from '#core';
import { newBatchId } from '../batch/batch-manifest.ts';
import { printOutcome } from '../batch/print-outcome.ts';
import type { CommonFlags, Invocation } from '../shell/command.ts';
import { count, note } from '../shell/output.ts';
import { reviewShards } from './review-shards.ts';

/** Enough for a folder of downloaded artifacts, each holding an `--out` folder. */
const MOST_LEVELS = 3;

function batchDirsIn(dir: string, levels: number): string[] {
  if (isBatchDir(dir)) return [dir];
  if (levels === 0 || !statSync(dir, { throwIfNoEntry: false })?.isDirectory()) return [];
  return readdirSync(dir).flatMap((name) => batchDirsIn(join(dir, name), levels - 1));
}

/** The batch at a path, or the shards under it. An earlier merge or another whole batch beside them is passed over. */
function shardsAt(dir: string): Batch[] {
  if (isBatchDir(dir)) return [openBatch(dir)];
  const shards = batchDirsIn(dir, MOST_LEVELS)
    .map(openBatch)
    .filter(({ manifest }) => manifest.shard !== null);
  if (shards.length === 0) throw new ConfigError(`${dir}: holds no shard; give the --out folder of \`eval --shard\``);
  return shards;
}

/** The manifest that the same command would have written without `--shard`, so that the batch can be resumed. */
function wholeManifest({ manifest }: Batch, shards: Batch[]): BatchManifest {
  const { shard: _, ...flags } = manifest.command.flags;
  const evals = new Map(manifest.evals.map(({ id }, i) => [id, i]));
  const arms = new Map(manifest.experiments.map(({ name }, i) => [name, i]));
  const inPlanOrder = (a: TrialKey, b: TrialKey): number =>
    Number(evals.get(a.eval)) - Number(evals.get(b.eval)) ||
    a.run - b.run ||
    Number(arms.get(a.experiment)) - Number(arms.get(b.experiment));
  return {
    ...manifest,
    id: newBatchId(),
    createdAt: shards.map((shard) => shard.manifest.createdAt).sort()[0] ?? manifest.createdAt,
    finishedAt: new Date().toISOString(),
    command: { ...manifest.command, flags },
    shard: null,
    trials: shards.flatMap((shard) => shard.manifest.trials).sort(inPlanOrder),
  };
}

/** `drillbench merge`: copies the shards' records into a new batch under `--out`. Returns the exit code. */
export async function mergeShards({ args, flags, signal }: Invocation<CommonFlags & { out: string }>): Promise<number> {
  const shards = args.filter((dir) => dir !== undefined).flatMap(shardsAt);
  const [first, ...others] = shards;
  if (!first) throw new ConfigError('give the folders of the shards');
  const problems = reviewShards(first, others);
  if (problems.length > 0) throw new ConfigError(problems);

  const manifest = wholeManifest(first, shards);
  const batch = { dir: resolve(flags.out, manifest.id), manifest };
  try {
    for (const shard of shards) {
      for (const trial of shard.manifest.trials) {
        signal.throwIfAborted();
        await saveRecord(batch, readRecord(shard, trial));
      }
      const verdicts = join(shard.dir, '_verdicts');
      if (existsSync(verdicts)) await cp(verdicts, join(batch.dir, '_verdicts'), { recursive: true });
    }
    // The manifest makes a folder a batch, so a merge that is killed leaves none.
    await saveManifest(batch);
  } catch (error) {
    await rm(batch.dir, { recursive: true, force: true });
    throw error;
  }
  note(`Joined ${count(shards.length, 'shard')}, with ${count(manifest.trials.length, 'trial')}.`);
  const summaries = readSummaries(batch);
  await printOutcome(batch, summaries, { ...flags, halts: [], report: true, tour: false });
  return summaries.some(({ status }) => status === 'error') ? 1 : 0;
}
