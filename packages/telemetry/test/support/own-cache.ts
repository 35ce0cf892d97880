import { afterAll, beforeAll, vi } from 'vitest';
import { tempDir } from '../../../../test/support/temp-dir.ts';

/** Gives this file's tests an empty cache of their own, and returns its path. */
export function ownCache() {
  const dir = tempDir();
  beforeAll(() => {
    vi.stubEnv('DRILLBENCH_CACHE_DIR', dir.path);
  });
  afterAll(() => {
    vi.unstubAllEnvs();
    dir[Symbol.dispose]();
  });
  return dir.path;
}
