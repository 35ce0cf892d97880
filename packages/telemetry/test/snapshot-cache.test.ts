import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, utimesSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { beforeEach, expect, it, vi } from 'vitest';
import { dropSnapshots, useSnapshot } from '../src/snapshot/cache.ts';
import { VARIANT } from './support/generated.ts';
import { ownCache } from './support/own-cache.ts';

const root = join(ownCache(), 'snapshots');
const scenario = (id, count = 10) => ({
  salt: `${id}/scenario`,
  minutes: 5,
  services: { app: { pods: [{ resource: {} }] } },
  logs: [{ service: 'app', count, lines: [{ body: 'hi' }] }],
});
const folders = () => (existsSync(root) ? readdirSync(root).filter((name) => name !== 'locks') : []);
const used = async (...args) => {
  await using snapshot = await useSnapshot(...args);
  return snapshot;
};
beforeEach(() => {
  vi.stubEnv('DRILLBENCH_SNAPSHOT_CACHE_MB', '');
});

it('builds once for callers that arrive together, and again for another seed, volume or anchor', async () => {
  const together = await Promise.all([1, 2, 3].map(() => used(scenario('once'), VARIANT)));
  expect(together.map(({ cached }) => cached).sort()).toEqual([false, true, true]);
  expect(new Set(together.map(({ dir }) => dir)).size).toBe(1);
  expect(together[0]).toMatchObject({ rows: 10, tables: { otel_logs: 10, otel_traces: 0 } });
  const rated = { ...scenario('once'), logs: [{ service: 'app', perMinute: 50, lines: [{ body: 'hi' }] }] };
  for (const change of [{}, { seed: 8 }, { volumeFactor: 2 }, { anchorTime: '2026-03-01T00:10:01Z' }]) {
    expect((await used(rated, { ...VARIANT, ...change })).cached).toBe(false);
  }
});

it('reseeds without disturbing a holder of the old snapshot', async () => {
  await using old = await useSnapshot(scenario('again'), VARIANT);
  const fresh = await used(scenario('again'), VARIANT, { reseed: true });
  expect([fresh.cached, fresh.dir === old.dir, existsSync(old.dir)]).toEqual([false, false, true]);
  expect((await used(scenario('again'), VARIANT)).dir).toBe(fresh.dir);
});

it("drops one eval's snapshots, but for those in use", async () => {
  await using held = await useSnapshot(scenario('gone'), VARIANT);
  const idle = await used(scenario('gone'), { ...VARIANT, seed: 1 });
  const other = await used(scenario('stays'), VARIANT);
  expect(await dropSnapshots('gone')).toEqual({ dropped: 1, inUse: 1 });
  expect([held, idle, other].map(({ dir }) => existsSync(dir))).toEqual([true, false, true]);
});

it('evicts over the cap what is not in use, counting the mark of a dead process as no use', async () => {
  await using held = await useSnapshot(scenario('held'), VARIANT);
  const abandoned = await used(scenario('abandoned'), VARIANT);
  const mark = join(dirname(abandoned.dir), 'users', 'dead.lock');
  mkdirSync(mark);
  utimesSync(mark, 1, 1);
  vi.stubEnv('DRILLBENCH_SNAPSHOT_CACHE_MB', '0');
  await using latest = await useSnapshot(scenario('latest'), VARIANT);
  expect(folders().sort()).toEqual([held.id, latest.id].sort());
  vi.stubEnv('DRILLBENCH_SNAPSHOT_CACHE_MB', 'lots');
  await expect(useSnapshot(scenario('held'), VARIANT)).rejects.toThrow('give a number of megabytes');
});

const newFolderWithTables = async (before) => {
  const building = () => folders().find((name) => !before.includes(name) && existsSync(join(root, name, 'tables')));
  return await vi.waitUntil(building, { timeout: 120_000, interval: 10 });
};

it('removes a build that is aborted', async () => {
  const before = folders();
  const abort = new AbortController();
  const seeding = useSnapshot(scenario('aborted', 20_000_000), VARIANT, { signal: abort.signal });
  await newFolderWithTables(before);
  abort.abort();
  await expect(seeding).rejects.toThrow(/abort/i);
  expect(folders()).toEqual(before);
});

it('never uses the half snapshot of a process that was killed', async () => {
  const before = folders();
  const program = `const { useSnapshot } = await import(${JSON.stringify(new URL('../src/snapshot/cache.ts', import.meta.url))});
    await useSnapshot(${JSON.stringify(scenario('killed', 200_000))}, ${JSON.stringify(VARIANT)});`;
  const child = spawn(process.execPath, ['--import', 'tsx', '--input-type=module', '-e', program], {
    stdio: 'inherit',
  });
  const half = await newFolderWithTables(before);
  child.kill('SIGKILL');
  await once(child, 'close');
  // Its locks would lapse after ten seconds. Ageing them spares the wait.
  for (const dir of [join(root, 'locks'), join(root, half, 'users')]) {
    for (const name of readdirSync(dir)) utimesSync(join(dir, name), 1, 1);
  }
  expect(await used(scenario('killed', 200_000), VARIANT)).toMatchObject({ cached: false, rows: 200_000 });
  await used(scenario('next'), VARIANT);
  expect(folders()).not.toContain(half);
});
