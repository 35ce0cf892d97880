import { cacheDir, fingerprint, lock } from '#core';
import type { ClickHouseServer } from '../options.ts';

/** The database that we make our tables in, unless another is named. */
export const SERVER_DATABASE = 'drillbench';

/** Keeps another command on this machine from reseeding a server under a running trial. */
export function lockServer(
  { url, database = SERVER_DATABASE }: ClickHouseServer,
  signal?: AbortSignal,
): Promise<AsyncDisposable> {
  return lock(cacheDir('servers-in-use', fingerprint([new URL(url).origin, database])), signal);
}
