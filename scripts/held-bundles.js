import { readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Covers a command that could leave no mark, or whose process id means nothing here, as in a container. */
const GRACE_MS = 10 * 60_000;

function isRunning(pid) {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return error.code === 'EPERM';
  }
}

/** A command loads chunks as it goes, so it marks the bundle that it started from until it ends. */
export function holdBundle(bundled) {
  const mark = `${bundled}.held.${process.pid}`;
  try {
    writeFileSync(mark, '');
    process.on('exit', () => rmSync(mark, { force: true }));
  } catch {
    // A clone that cannot be written to still runs.
  }
}

/** Removes the bundles that no running command holds, with the marks and drafts of commands that were killed. */
export function removeUnheldBundles(dist) {
  const entries = readdirSync(dist).flatMap((name) => {
    const [, stamp, pid] = /^bundle-(\w+)(?:\.held)?(?:\.(\d+))?$/.exec(name) ?? [];
    return stamp ? [{ path: join(dist, name), stamp, pid }] : [];
  });
  const isRecent = (path) => Date.now() - statSync(path, { throwIfNoEntry: false })?.mtimeMs < GRACE_MS;
  const held = entries.filter(({ path, pid }) => (pid && isRunning(Number(pid))) || isRecent(path));
  for (const { path, stamp } of entries) {
    if (!held.some((entry) => entry.stamp === stamp)) rmSync(path, { recursive: true, force: true });
  }
}
