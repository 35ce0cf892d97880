import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { readJson, writeAtomic } from '#core';
import { cellKey } from '../summary/results.ts';
import { INDEX, LATEST, MAX_SNAPSHOT_MIB, readSnapshot } from './read.ts';
import { type Snapshot, type SnapshotIndex, snapshotSchema } from './schema.ts';

export const stampOf = (publishedAt: string): string => publishedAt.replace(/[:.]/g, '-');

export const pretty = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

const historySchema = z.object({
  results: z.array(z.object({ experiment: z.string(), eval: z.string(), ranAt: z.string().optional() })),
});

/** Hookdeck Evals' `totals.json`, in which a row that several snapshots carry counts once. */
async function totalsOf(dir: string, index: SnapshotIndex) {
  const rows = new Set<string>();
  for (const { file } of index.filter((entry) => existsSync(join(dir, entry.file)))) {
    const { results } = await readJson(join(dir, file), historySchema, MAX_SNAPSHOT_MIB);
    for (const row of results) rows.add(`${cellKey(row)}${row.ranAt}`);
  }
  const workflowRuns = new Set(index.flatMap(({ runId }) => runId ?? [])).size;
  return { runsRecorded: rows.size, snapshots: index.length, workflowRuns, updatedAt: index[0]?.publishedAt };
}

/** The last steps of an export, which a repeat also takes in case a crash came between them. */
export async function pointAtNewest(dir: string, index: SnapshotIndex): Promise<void> {
  const write = async (name: string, text: string): Promise<void> => {
    const path = join(dir, name);
    if (!existsSync(path) || (await readFile(path, 'utf8')) !== text) await writeAtomic(path, text);
  };
  await write('schema.json', pretty(z.toJSONSchema(snapshotSchema, { io: 'input' })));
  await write('totals.json', pretty(await totalsOf(dir, index)));
  await write(INDEX, pretty(index));
  if (index[0]) await write(LATEST, await readFile(join(dir, index[0].file), 'utf8'));
}

export async function newestSnapshot(dir: string, [newest]: SnapshotIndex): Promise<Snapshot | undefined> {
  const path = join(dir, newest?.file ?? LATEST);
  return newest || existsSync(path) ? readSnapshot(path) : undefined;
}

/** A `latest.json` that was copied in without its history is filed before it is replaced. */
export async function withLoneLatest(
  dir: string,
  index: SnapshotIndex,
  latest: Snapshot | undefined,
): Promise<SnapshotIndex> {
  if (index.length > 0 || !latest) return index;
  const publishedAt = new Date(Date.parse(latest.publishedAt) || 0).toISOString();
  const file = `runs/${stampOf(publishedAt)}.json`;
  if (!existsSync(join(dir, file))) await writeAtomic(join(dir, file), await readFile(join(dir, LATEST), 'utf8'));
  return [{ file, publishedAt, runId: latest.runId, ...latest.counts, digest: latest.digest }];
}
