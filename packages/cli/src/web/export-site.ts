import { existsSync, realpathSync, statSync } from 'node:fs';
import { copyFile, mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { glob } from 'tinyglobby';
import { ConfigError, shownPath } from '#core';
import type { Branding } from './branding.ts';
import type { BuiltSite } from './build-site.ts';
import { publishedFile } from './confined.ts';
import { dressPage, SETTINGS_ID } from './dress-page.ts';

/** `evals`, `/evals` and `/evals/` all mean `/evals/`. */
export function parseBasePath(text: string): string {
  const parts = text.split('/').filter(Boolean);
  if (parts.some((part) => !/^[\p{L}\p{N}_.~%@+-]+$/u.test(part) || /^\.+$/.test(part))) {
    throw new ConfigError(`--base-path is "${text}"; give only the path part of the address, such as /evals`);
  }
  return ['', ...parts, ''].join('/');
}

/** Refuses a folder in which an export would replace somebody's own site. */
export async function checkExportDir(dir: string): Promise<void> {
  if (statSync(dir, { throwIfNoEntry: false })?.isDirectory() === false) {
    throw new ConfigError(`--export: ${shownPath(dir)} is a file; give a folder`);
  }
  const page = join(dir, 'index.html');
  const isForeign = existsSync(page)
    ? !(await readFile(page, 'utf8')).includes(SETTINGS_ID)
    : existsSync(join(dir, '_next'));
  if (isForeign) throw new ConfigError(`--export: ${shownPath(dir)} holds another site; give a new or empty folder`);
}

async function copyResults(from: string, to: string): Promise<void> {
  if (!existsSync(from) || (existsSync(to) && realpathSync(from) === realpathSync(to))) return;
  for (const file of await glob(['*.json', '{runs,transcripts}/**/*.json'], { cwd: from })) {
    const source = publishedFile(from, file);
    if (!source) continue;
    await mkdir(dirname(join(to, file)), { recursive: true });
    await copyFile(source, join(to, file));
  }
}

interface ExportOptions {
  dir: string;
  resultsDir: string;
  branding: Branding;
  basePath?: string;
}

/** Writes the page, its assets and the published results as static files. */
export async function exportSite(
  site: BuiltSite,
  { dir, resultsDir, branding, basePath }: ExportOptions,
): Promise<void> {
  await rm(join(dir, '_next'), { recursive: true, force: true });
  const files = new Map<string, string | Uint8Array>([
    ['index.html', dressPage(site.html, { ...branding, viewer: null }, basePath)],
    // Without it, GitHub Pages leaves out every folder whose name starts with an underscore.
    ['.nojekyll', ''],
    ...site.assets,
  ]);
  for (const [name, content] of files) {
    await mkdir(dirname(join(dir, name)), { recursive: true });
    await writeFile(join(dir, name), content);
  }
  await copyResults(resultsDir, join(dir, 'results'));
}
