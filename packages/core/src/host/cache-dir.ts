import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

/** A path inside the folder that holds everything that can be rebuilt: snapshots, tools and bundles. */
export function cacheDir(...parts: string[]): string {
  const { DRILLBENCH_CACHE_DIR, XDG_CACHE_HOME } = process.env;
  return resolve(DRILLBENCH_CACHE_DIR || join(XDG_CACHE_HOME || join(homedir(), '.cache'), 'drillbench'), ...parts);
}
