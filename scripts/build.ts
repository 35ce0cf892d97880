import { execa } from 'execa';
import { compile } from './compile.js';

await compile();
await execa('tsc', ['-p', 'tsconfig.build.json'], { preferLocal: true, stdout: 2, stderr: 2 });
