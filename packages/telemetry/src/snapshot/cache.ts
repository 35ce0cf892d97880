import { rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import PQueue from 'p-queue';
import { fingerprint, writeAtomic } from '#core';
import type { DataVariant } from '../generate/compilation.ts';
import type { Plan } from '../generate/plan.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { buildSnapshot, type RowCounts, totalRows } from './build.ts';
import {
  bytesIn,
  capBytes,
  evict,
  hold,
  listEntries,
  lockFingerprint,
  MANIFEST,
  type Manifest,
  newFolder,
  removeUnused,
} from './entries.ts';
import { planned } from './planned.ts';

/** Generated telemetry that never changes. It stays on disk at least until it is disposed of. */
export interface Snapshot extends AsyncDisposable {
  id: string;
  /** The tables, and nothing else. This is the only folder that an agent's engine may see. */
  dir: string;
  /** Which rows were planted, for the leak audit. */
  marksDir: string;
  rows: number;
  tables: RowCounts;
  ms: number;
  cached: boolean;
}

// A build already uses several cores. A second fills the gaps while the first starts up, and more only add memory.
const builds = new PQueue({ concurrency: 2 });

const ownerOf = (evalId: string): string => fingerprint(['owner', evalId]);

/** Finds a scenario's snapshot in the cache, or builds it. With `reseed`, those who hold the old one keep it. */
export async function useSnapshot(
  scenario: Scenario,
  variant: DataVariant,
  { reseed = false, signal }: { reseed?: boolean; signal?: AbortSignal } = {},
): Promise<Snapshot> {
  const start = performance.now();
  const cap = capBytes();
  const { id, plan } = planned(scenario, variant);
  const owner = ownerOf(scenario.salt?.replace(/\/[^/]*$/, '') ?? '');
  const { folder, held, manifest, cached } = await takeOrBuild(id, reseed, signal, (into) =>
    builds.add(() => build(plan(), into, owner, signal)),
  );
  // A cache that cannot be trimmed is no reason to lose a snapshot that is whole.
  if (!cached) await evict(cap).catch(() => {});
  return {
    id: basename(folder),
    dir: join(folder, 'tables'),
    marksDir: join(folder, 'marks'),
    rows: totalRows(manifest.tables),
    tables: manifest.tables,
    ms: Math.round(performance.now() - start),
    cached,
    [Symbol.asyncDispose]: async () => held[Symbol.asyncDispose](),
  };
}

async function takeOrBuild(
  id: string,
  reseed: boolean,
  signal: AbortSignal | undefined,
  make: (folder: string) => Promise<Manifest>,
): Promise<{ folder: string; held: AsyncDisposable; manifest: Manifest; cached: boolean }> {
  await using _ = await lockFingerprint(id, signal);
  const [newest] = reseed ? [] : await listEntries(id);
  if (newest?.manifest)
    return { folder: newest.folder, held: await hold(newest.folder), manifest: newest.manifest, cached: true };
  const folder = newFolder(id);
  const held = await hold(folder);
  try {
    return { folder, held, manifest: await make(folder), cached: false };
  } catch (error) {
    await held[Symbol.asyncDispose]();
    await rm(folder, { recursive: true, force: true, maxRetries: 3 });
    throw error;
  }
}

async function build(plan: Plan, folder: string, owner: string, signal?: AbortSignal): Promise<Manifest> {
  signal?.throwIfAborted();
  const { tables } = await buildSnapshot(plan, folder, { signal });
  const manifest = { owner, tables, bytes: await bytesIn(folder), builtAt: Date.now() };
  await writeAtomic(join(folder, MANIFEST), JSON.stringify(manifest));
  return manifest;
}

/** Removes an eval's snapshots, of every seed, volume and anchor, but for those in use. */
export async function dropSnapshots(evalId: string): Promise<{ dropped: number; inUse: number }> {
  const owned = (await listEntries()).filter(({ manifest }) => manifest?.owner === ownerOf(evalId));
  let dropped = 0;
  for (const entry of owned) if (await removeUnused(entry)) dropped++;
  return { dropped, inUse: owned.length - dropped };
}
