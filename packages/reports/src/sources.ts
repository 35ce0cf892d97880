import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { type Batch, ConfigError, findBatch, isBatchDir, listBatchIds, messageOf, shownPath, suggest } from '#core';
import { readResults } from './batch.ts';
import { LATEST, parseSnapshot, readIndex, readSnapshot } from './snapshots/read.ts';
import type { Snapshot } from './snapshots/schema.ts';
import { resultsOfSnapshot } from './summary/from-snapshot.ts';
import type { Results } from './summary/results.ts';

export interface Places {
  /** Where batches are stored. */
  out: string;
  resultsDir: string;
}

export interface Source {
  results: Results;
  /** Absent for a snapshot. */
  batch?: Batch;
}

const ofSnapshot = (snapshot: Snapshot): Source => ({ results: resultsOfSnapshot(snapshot) });

async function snapshotAtRef(ref: string, resultsDir: string): Promise<Snapshot | undefined> {
  if (ref.startsWith('-') || !existsSync(resultsDir)) return undefined;
  const { execa } = await import('execa');
  const git = execa({ cwd: resultsDir, reject: false, maxBuffer: 2 ** 28 });
  const commit = await git('git', ['rev-parse', '--verify', '--quiet', `${ref}^{commit}`]);
  if (commit.failed) return undefined;
  const where = `${ref}:${shownPath(join(resultsDir, LATEST))}`;
  const shown = await git('git', ['show', `${commit.stdout}:./${LATEST}`]);
  if (shown.failed) throw new ConfigError(`${where}: that commit has no such file; name a later one`);
  try {
    return parseSnapshot(JSON.parse(shown.stdout), where);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    throw new ConfigError(`${where}: not valid JSON (${messageOf(error)}); name another commit`);
  }
}

/** Reads a snapshot file, a results folder, a batch, or the latest snapshot at a git ref, tried in that order. */
export async function openSource(name: string, { out, resultsDir }: Places): Promise<Source> {
  if (statSync(name, { throwIfNoEntry: false })?.isFile()) return ofSnapshot(await readSnapshot(name));
  if (existsSync(join(name, LATEST))) return ofSnapshot(await readSnapshot(join(name, LATEST)));

  const ids = await listBatchIds(out);
  const holdsBatches =
    statSync(name, { throwIfNoEntry: false })?.isDirectory() && (await listBatchIds(name)).length > 0;
  if (holdsBatches || isBatchDir(name) || name === 'latest' || ids.some((id) => id.includes(name))) {
    const batch = await (holdsBatches ? findBatch(name) : findBatch(out, name));
    return { batch, results: readResults(batch) };
  }
  const committed = await snapshotAtRef(name, resultsDir);
  if (committed) return ofSnapshot(committed);
  const remedy = ids.length > 0 && !name.endsWith('.json') ? suggest(name, ids) : 'check the path, or --out';
  throw new ConfigError(`${name}: is not a snapshot file, a batch in ${shownPath(out)} or a git ref; ${remedy}`);
}

/** The file of the snapshot that was published before the latest. */
export async function previousSnapshotPath(resultsDir: string): Promise<string> {
  const [, previous] = await readIndex(resultsDir);
  if (previous) return join(resultsDir, previous.file);
  throw new ConfigError(
    `${shownPath(resultsDir)}: holds fewer than two snapshots; name two batches or snapshots to compare`,
  );
}
