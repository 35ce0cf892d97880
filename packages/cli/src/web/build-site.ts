import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { execa } from 'execa';
import { fingerprint, fingerprintFolder, listFiles, lock } from '#core';
import { note } from '../shell/output.ts';
import { PACKAGE_ROOT } from '../workspace/package-root.ts';

const WEB = join(PACKAGE_ROOT, 'web');
const BUILT = join(WEB, 'out');
const STAMP = join(BUILT, 'sources.txt');
const SOURCE_FOLDERS = [
  'web/app',
  'web/src',
  'packages/core/src/records',
  'packages/reports/src/summary',
  'packages/reports/src/statistics',
];
const SOURCE_FILES = [
  'web/next.config.js',
  'packages/reports/src/browser.ts',
  'packages/reports/src/snapshots/schema.ts',
  'packages/core/src/contracts/sandbox.ts',
  'pnpm-lock.yaml',
];

/** The page and its assets, by their paths from the page. */
export interface BuiltSite {
  html: string;
  assets: Map<string, Uint8Array<ArrayBuffer>>;
}

async function sourcesHash(): Promise<string> {
  return fingerprint(
    await Promise.all([
      ...SOURCE_FOLDERS.map((folder) => fingerprintFolder(join(PACKAGE_ROOT, folder))),
      ...SOURCE_FILES.map((file) => readFile(join(PACKAGE_ROOT, file), 'utf8')),
    ]),
  );
}

async function build(signal?: AbortSignal): Promise<void> {
  note('Building the site. This happens once, and again when its source changes.');
  const next = createRequire(import.meta.url).resolve('next/dist/bin/next');
  const { failed, all } = await execa(process.execPath, [next, 'build'], {
    cwd: WEB,
    env: { NEXT_TELEMETRY_DISABLED: '1', NODE_ENV: 'production' },
    cancelSignal: signal,
    all: true,
    reject: false,
  });
  if (failed) throw new Error(`the site could not be built:\n${all}`);
}

async function readBuilt(): Promise<BuiltSite> {
  const page = join(BUILT, 'index.html');
  if (!existsSync(page)) throw new Error(`${page}: is missing; install drillbench again`);
  const assets: BuiltSite['assets'] = new Map();
  for (const file of await listFiles(join(BUILT, '_next'))) {
    assets.set(`_next/${file}`, await readFile(join(BUILT, '_next', file)));
  }
  return { html: await readFile(page, 'utf8'), assets };
}

/**
 * Reads `web/out`, which a clone first builds if it is missing or stale. The installed package ships it ready.
 * It is read whole, so that a later build cannot change it under a running viewer.
 */
export async function ensureSiteBuilt(signal?: AbortSignal): Promise<BuiltSite> {
  if (!existsSync(join(WEB, 'app'))) return readBuilt();
  await using _ = await lock(join(PACKAGE_ROOT, 'node_modules', '.cache', 'drillbench-site'), signal);
  const hash = await sourcesHash();
  if (!existsSync(STAMP) || (await readFile(STAMP, 'utf8')) !== hash) {
    await build(signal);
    await writeFile(STAMP, hash);
  }
  return readBuilt();
}
