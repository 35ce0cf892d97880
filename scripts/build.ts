import { readFile, rm, writeFile } from 'node:fs/promises';
import { execa } from 'execa';
import { z } from 'zod';

const { imports } = z
  .object({ imports: z.record(z.string(), z.string()) })
  .parse(JSON.parse(await readFile('package.json', 'utf8')));

await rm('dist', { recursive: true, force: true });
await execa('tsc', ['-p', 'tsconfig.build.json'], { preferLocal: true, stdout: 2, stderr: 2 });

// Node resolves `#core` against the nearest package.json, so this one points the compiled files at each other.
const compiled = Object.entries(imports).map(([name, path]) => [
  name,
  path.replace('./packages/', './').replace(/\.ts$/, '.js'),
]);
await writeFile(
  'dist/package.json',
  JSON.stringify({ type: 'module', sideEffects: false, imports: Object.fromEntries(compiled) }, null, 2),
);
