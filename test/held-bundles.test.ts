import { spawnSync } from 'node:child_process';
import { readdirSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { removeUnheldBundles } from '../scripts/held-bundles.js';
import { tempDir } from './support/temp-dir.ts';

it("a clone keeps an old bundle only while a command holds it, however long that command's run", () => {
  const holder = new URL('../scripts/held-bundles.js', import.meta.url);
  const folders = ['bundle', 'bundle-running', 'bundle-ended', 'bundle-killed', 'cli'];
  using dist = tempDir({
    ...Object.fromEntries(folders.map((name) => [`${name}/main.js`, ''])),
    [`bundle-running.held.${process.pid}`]: '',
  });
  const hold = (name, then = '') =>
    spawnSync(process.execPath, ['-e', `import('${holder}').then((m) => { m.holdBundle('${name}'); ${then} })`], {
      cwd: dist.path,
    });
  hold('bundle-ended');
  const { pid } = hold('bundle-killed', 'process.kill(process.pid, 9);');
  const marks = readdirSync(dist.path).filter((name) => name.includes('.held.'));
  expect(marks.sort()).toEqual([`bundle-killed.held.${pid}`, `bundle-running.held.${process.pid}`]);

  for (const name of readdirSync(dist.path)) utimesSync(join(dist.path, name), 0, 0);
  dist.write({ 'bundle-new/main.js': '' });
  removeUnheldBundles(dist.path);
  expect(readdirSync(dist.path).sort()).toEqual(['bundle', 'bundle-new', 'bundle-running', marks[1], 'cli']);
});
