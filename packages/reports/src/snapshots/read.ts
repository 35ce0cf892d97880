import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { ConfigError, parseWith, readJson, shownPath } from '#core';
import { cellKey, groupBy } from '../summary/results.ts';
import { countsOf } from './rows.ts';
import {
  rowSchema,
  SNAPSHOT_VERSION,
  type Snapshot,
  type SnapshotIndex,
  snapshotIndexSchema,
  snapshotSchema,
} from './schema.ts';

export const MAX_SNAPSHOT_MIB = 256;
export const LATEST = 'latest.json';
export const INDEX = 'index.json';

function fromBareRows(value: unknown, where: string): Snapshot {
  const results = parseWith(z.array(rowSchema), value, where);
  return { schemaVersion: SNAPSHOT_VERSION, publishedAt: '', counts: countsOf(results), results };
}

/** Checks a snapshot, or a bare list of its rows. */
export function parseSnapshot(value: unknown, where: string): Snapshot {
  const version: unknown = Object(value).schemaVersion;
  if (typeof version === 'number' && version > SNAPSHOT_VERSION) {
    throw new ConfigError(`${where}: schemaVersion is ${version}, newer than ${SNAPSHOT_VERSION}; upgrade drillbench`);
  }
  if (!Array.isArray(value) && !('results' in Object(value))) {
    throw new ConfigError(
      `${where}: is not a snapshot, since it has no "results"; name a snapshot or a batch's folder`,
    );
  }
  const snapshot = Array.isArray(value) ? fromBareRows(value, where) : parseWith(snapshotSchema, value, where);
  const cells = groupBy([...snapshot.results, ...(snapshot.unscored ?? [])], (row) => [cellKey(row)]);
  const [twice] = [...cells.values()].find(({ length }) => length > 1) ?? [];
  if (twice) throw new ConfigError(`${where}: has several rows for ${twice.experiment} on ${twice.eval}; keep one`);
  return snapshot;
}

export async function readSnapshot(path: string): Promise<Snapshot> {
  return parseSnapshot(await readJson(path, z.unknown(), MAX_SNAPSHOT_MIB), shownPath(path));
}

export async function readIndex(resultsDir: string): Promise<SnapshotIndex> {
  const path = join(resultsDir, INDEX);
  return existsSync(path) ? readJson(path, snapshotIndexSchema) : [];
}
