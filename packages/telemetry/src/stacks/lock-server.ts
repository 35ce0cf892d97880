import { cacheDir, fingerprint, lock } from '#core';
import type { ClickHouseServer } from '../options.ts';
import { placeName } from './place-name.ts';

/** Keeps another command on this machine from reseeding a server under a running trial. */
export function lockServer(server: ClickHouseServer, signal?: AbortSignal): Promise<AsyncDisposable> {
  return lock(cacheDir('servers-in-use', fingerprint(placeName(server))), signal);
}
