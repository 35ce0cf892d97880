import { execa } from 'execa';
import { ensureSiteBuilt } from '../packages/cli/src/web/build-site.ts';
import { compile } from './compile.js';

await compile();
// npm builds a git dependency without our lockfile, and a newer library's types must not stop the install.
await execa('tsc', ['-p', 'tsconfig.build.json', '--noCheck'], { preferLocal: true, stdout: 2, stderr: 2 });
await ensureSiteBuilt();
