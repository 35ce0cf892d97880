import { existsSync } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { type Batch, ConfigError, fingerprint, lock, shownPath, writeAtomic } from '#core';
import { refuseSecret } from '../secret-guard.ts';
import { cellKey, hasRecord, type Results } from '../summary/results.ts';
import { buildSnapshot, type Keep, rowsOf } from './build.ts';
import { newestSnapshot, pointAtNewest, pretty, stampOf, withLoneLatest } from './history.ts';
import { pathMasker } from './path-masker.ts';
import { publishable } from './publishable.ts';
import { readIndex, readSnapshot } from './read.ts';
import { hasScore, snapshotText } from './rows.ts';
import type { Snapshot, SnapshotIndex } from './schema.ts';
import { writeTranscripts } from './transcripts.ts';

export interface PublishOptions {
  resultsDir: string;
  keep?: Keep;
  /** The workflow run, or whatever else traces the figures to the job that made them. */
  runId?: string;
  publishedAt?: Date;
}

export interface Published {
  /** False when these results were already published. */
  written: boolean;
  file: string;
  publishedAt: string;
  runId: string | null;
  counts: Snapshot['counts'];
  /** Rows of the previous snapshot that are now only in the history. */
  dropped: number;
}

/** The folder appears whole or not at all, so a secret in the last record leaves none of the others published. */
async function publishTranscripts(batch: Batch, results: Results, dir: string, stamp: string): Promise<void> {
  const [staging, final] = [join(dir, '.staging'), join(dir, 'transcripts', stamp)];
  await rm(staging, { recursive: true, force: true });
  try {
    const cells = results.cells.map((cell) => ({
      ...cell,
      runs: cell.runs.filter((run) => hasRecord(results.origin, run)),
    }));
    writeTranscripts(batch, cells, staging);
    await mkdir(join(dir, 'transcripts'), { recursive: true });
    await rm(final, { recursive: true, force: true });
    await rename(staging, final);
  } finally {
    await rm(staging, { recursive: true, force: true });
  }
}

/** The snapshot before the newest, if the newest is these same results and left some of its rows behind. */
async function beforeRowsWereDropped(
  dir: string,
  [newest, previous]: SnapshotIndex,
  digest: string,
): Promise<Snapshot | undefined> {
  if (newest?.digest !== digest || !previous || !existsSync(join(dir, previous.file))) return undefined;
  const [after, before] = await Promise.all([
    readSnapshot(join(dir, newest.file)),
    readSnapshot(join(dir, previous.file)),
  ]);
  const kept = new Set(after.results.map(cellKey));
  return before.results.some((row) => !kept.has(cellKey(row))) ? before : undefined;
}

/** Adds a snapshot of `selected`, which is all or part of a batch's results, to a results folder. */
export async function publishSnapshot(batch: Batch, selected: Results, options: PublishOptions): Promise<Published> {
  const { resultsDir: dir, keep = 'other-experiments', runId } = options;
  const results = publishable(batch, selected);
  const digest = fingerprint([results.arms, results.cells, keep === 'none']);
  await using _ = await lock(join(dir, '.export'));

  const index = await readIndex(dir);
  const unmerged = keep === 'all' ? await beforeRowsWereDropped(dir, index, digest) : undefined;
  const same = unmerged ? undefined : index.find((entry) => entry.digest === digest);
  if (same) {
    if (same === index[0]) await pointAtNewest(dir, index);
    const { file, publishedAt, rows, experiments, evals, passed, runs, trials } = same;
    const counts = { rows, experiments, evals, passed, runs, trials };
    return { written: false, file: join(dir, file), publishedAt, runId: same.runId ?? null, counts, dropped: 0 };
  }

  const newest = await newestSnapshot(dir, index);
  const newestAt = Date.parse(newest?.publishedAt ?? '') || 0;
  // A clock that is behind the last publisher's must not file new results under the old ones.
  const at = options.publishedAt ?? new Date(Math.max(Date.now(), newestAt + 1));
  const publishedAt = at.toISOString();
  const stamp = stampOf(publishedAt);
  const file = `runs/${stamp}.json`;
  if (existsSync(join(dir, file)) && (await readSnapshot(join(dir, file))).digest !== digest) {
    throw new ConfigError(
      `${shownPath(join(dir, file))}: exists, and history is never rewritten; give another --published-at`,
    );
  }

  const cells = results.cells.map((cell) => ({
    ...cell,
    runId,
    runs: cell.runs.map((run) =>
      hasRecord(results.origin, run) ? { ...run, transcript: `transcripts/${stamp}/${run.id}.json` } : run,
    ),
  }));
  const header = { publishedAt, runId, batch: batch.manifest.id, digest };
  const previous = at.getTime() > newestAt ? (unmerged ?? newest) : undefined;
  const { snapshot, dropped } = buildSnapshot({ ...results, cells }, header, previous, keep);
  const text = pathMasker(batch)(snapshotText(snapshot));
  refuseSecret(text, shownPath(batch.dir));

  await publishTranscripts(batch, results, dir, stamp);
  await writeAtomic(join(dir, file), text);
  const entries = [
    { file, publishedAt, runId, ...snapshot.counts, digest },
    ...(await withLoneLatest(dir, index, newest)),
  ];
  await pointAtNewest(
    dir,
    entries.sort((a, b) => Date.parse(b.publishedAt) - Date.parse(a.publishedAt)),
  );
  return { written: true, file: join(dir, file), publishedAt, runId: runId ?? null, counts: snapshot.counts, dropped };
}

/** Writes the bare list of rows that Hookdeck Evals' own viewer reads, and returns how many there are. */
export async function writeRows(batch: Batch, selected: Results, path: string, merge: boolean): Promise<number> {
  const earlier = merge && existsSync(path) ? (await readSnapshot(path)).results : [];
  const fresh = rowsOf(publishable(batch, selected)).filter(hasScore);
  const rows = [...new Map([...earlier, ...fresh].map((row) => [cellKey(row), row])).values()];
  const text = pathMasker(batch)(pretty(rows));
  refuseSecret(text, shownPath(batch.dir));
  await writeAtomic(path, text);
  return rows.length;
}
