import { bytesIn, listEntries, removeUnused } from './entries.ts';

export interface SnapshotCleaning {
  count: number;
  bytes: number;
  inUse: number;
}

export async function cleanSnapshots({ whole }: { whole: boolean }): Promise<SnapshotCleaning> {
  const cleaning = { count: 0, bytes: 0, inUse: 0 };
  for (const entry of (await listEntries()).filter(({ manifest }) => whole || !manifest)) {
    // The files of a build under way come and go while they are measured.
    const bytes = entry.manifest?.bytes ?? (await bytesIn(entry.folder).catch(() => 0));
    if (await removeUnused(entry)) {
      cleaning.count++;
      cleaning.bytes += bytes;
    } else cleaning.inUse++;
  }
  return cleaning;
}
