import { cpSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, it } from 'vitest';
import { drillbenchEnv, repoRoot } from './support/drillbench.ts';
import { tempDir } from './support/temp-dir.ts';

it("runs a clone's sources as they are now, in commands that start together", async () => {
  using clone = tempDir({
    'packages/cli/src/main.ts': "import { word } from './public/word.ts';\nconsole.log(word);",
    'packages/cli/src/public/word.ts': "export const word: string = 'one';",
  });
  for (const name of ['bin', 'scripts', 'package.json'])
    cpSync(repoRoot + name, join(clone.path, name), { recursive: true });
  symlinkSync(`${repoRoot}node_modules`, join(clone.path, 'node_modules'));
  const options = { cwd: clone.path, env: drillbenchEnv(), extendEnv: false, reject: false, all: true };
  const run = async () => (await execa(process.execPath, ['bin/drillbench.js'], options)).all;
  const together = () => Promise.all([run(), run(), run()]);

  expect(await together()).toEqual(['one', 'one', 'one']);
  clone.write({ 'packages/cli/src/public/word.ts': "export const word: string = 'two';" });
  expect(await together()).toEqual(['two', 'two', 'two']);
  clone.write({ 'packages/cli/src/main.ts': 'const = 1;' });
  expect(await run()).toContain('main.ts:1:6');
});
