import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { cacheDir, hasCode } from '#core';

const announced = new Set<string>();

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return !hasCode(error, 'ESRCH');
  }
}

/** Notes that this process uses the cached tools and images, so that `clean` leaves them while it lives. */
export function announceUse(): void {
  const marker = cacheDir('sandbox-users', `${process.pid}`);
  if (announced.has(marker)) return;
  mkdirSync(cacheDir('sandbox-users'), { recursive: true });
  writeFileSync(marker, '');
  announced.add(marker);
  process.once('exit', () => rmSync(marker, { force: true }));
}

/** The pids of the live processes that use this cache. The markers of dead ones are removed. */
export async function liveUsers(): Promise<number[]> {
  const pids = (await readdir(cacheDir('sandbox-users')).catch(() => [])).map(Number).filter((pid) => pid > 0);
  for (const pid of pids) if (!isRunning(pid)) rmSync(cacheDir('sandbox-users', `${pid}`), { force: true });
  return pids.filter(isRunning);
}
