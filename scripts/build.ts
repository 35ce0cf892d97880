import { cp, rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { execa } from 'execa';
import { glob } from 'tinyglobby';
import { ensureSiteBuilt } from '../packages/cli/src/web/build-site.ts';
import { compile } from './compile.js';

const built = await compile();
if (!basename(built).startsWith('bundle-')) throw new Error('the sources could not be bundled; run `pnpm types`');
await rm('dist/bundle', { recursive: true, force: true });
await cp(built, 'dist/bundle', { recursive: true });

// What an earlier build made of a file that has since gone must not ship.
const sources = new Set(await glob('*/src/**/*.ts', { cwd: 'packages' }));
for (const file of await glob('*/src/**/*.{js,d.ts}', { cwd: 'dist' })) {
  if (!sources.has(file.replace(/\.(js|d\.ts)$/, '.ts'))) await rm(join('dist', file));
}

// npm builds a git dependency without our lockfile, and a newer library's types must not stop the install.
await execa('tsc', ['-p', 'tsconfig.build.json', '--noCheck'], { preferLocal: true, stdout: 2, stderr: 2 });
await ensureSiteBuilt();
