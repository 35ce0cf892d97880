import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { type Batch, ConfigError, hasCode, lock, shownPath } from '#core';

const OWNER_FILE = '_running.json';

/** The id of the live process on this machine that is writing to a batch, if there is one. */
export function ownerOf(batch: Pick<Batch, 'dir'>): number | undefined {
  try {
    const { pid, host } = JSON.parse(readFileSync(join(batch.dir, OWNER_FILE), 'utf8'));
    return host === hostname() && pid !== process.pid && process.kill(pid, 0) ? pid : undefined;
  } catch (error) {
    if (hasCode(error, 'EPERM'))
      throw new ConfigError(`${shownPath(batch.dir)}: another user is running it; wait for that to end`);
    return undefined;
  }
}

/** Makes this process the batch's only writer. It names a process, so a killed one's claim ends at once. */
export async function claimBatch(batch: Batch): Promise<Disposable> {
  const path = join(batch.dir, OWNER_FILE);
  mkdirSync(batch.dir, { recursive: true });
  await using _ = await lock(path);
  const owner = ownerOf(batch);
  if (owner !== undefined)
    throw new ConfigError(`${shownPath(batch.dir)}: process ${owner} is running it; wait for that to end, or stop it`);
  writeFileSync(path, JSON.stringify({ pid: process.pid, host: hostname() }));
  return { [Symbol.dispose]: () => rmSync(path, { force: true }) };
}
