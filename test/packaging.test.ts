import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { glob } from 'tinyglobby';
import { describe, expect, it, vi } from 'vitest';
import { drillbenchEnv, repoRoot } from './support/drillbench.ts';
import { freePort } from './support/free-port.ts';
import { has } from './support/needs.ts';
import { tempDir } from './support/temp-dir.ts';

const INSTALL_MS = 900_000;

const SOURCES = {
  async 'a tarball'(scratch) {
    await execa('npm', ['pack', '--pack-destination', scratch], {
      cwd: repoRoot,
      env: drillbenchEnv(),
      extendEnv: false,
    });
    return join(scratch, readdirSync(scratch)[0]);
  },
  // This installs the last commit, not the working tree.
  'a git URL': async () => `git+file://${repoRoot.replace(/\/$/, '')}`,
};

const NEEDED = [
  /^(package\.json|README\.md|CHANGES\.md|LICENSE|NOTICE|bin\/drillbench\.js)$/,
  /^dist\/(package\.json|bundle\/([\w-]+\.js|LICENSES\.txt)|\w+\/src\/.*\.(js|d\.ts))$/,
  /^(evals|experiments|skills|templates)\//,
  /^web\/out\/(index\.html$|_next\/)/,
];

async function expectOnlyWhatItNeeds(dir) {
  const files = await glob('**', { cwd: dir, dot: true, ignore: 'node_modules' });
  expect(files.filter((file) => !NEEDED.some((pattern) => pattern.test(file)))).toEqual([]);
  const read = (file) => readFileSync(join(dir, file), 'utf8');
  const code = files
    .filter((file) => /^dist\/\w+\/src\/.*\.js$/.test(file))
    .map(read)
    .join();
  const isNamed = (name) => code.includes(`"${name}"`) || code.includes(`"${name}/`);
  expect(Object.keys(JSON.parse(read('package.json')).dependencies).filter((name) => !isNamed(name))).toEqual([]);
  expect(read('dist/bundle/LICENSES.txt')).toMatch(/^zod$/m);
}

describe.runIf(has('npm') && has('a git checkout', () => existsSync(join(repoRoot, '.git'))))(
  'installed with npm',
  () => {
    it.each(Object.keys(SOURCES))(
      'from %s, it runs the benchmark, init, validate and web, and has types',
      async (source) => {
        using scratch = tempDir();
        using folder = tempDir({ 'package.json': '{}' });
        const options = { cwd: folder.path, env: drillbenchEnv(), extendEnv: false };
        await execa(
          'npm',
          ['install', '--no-audit', '--no-fund', '--prefer-offline', await SOURCES[source](scratch.path)],
          options,
        );
        const command = join(folder.path, 'node_modules/.bin/drillbench');
        const json = async (...args) => JSON.parse((await execa(command, [...args, '--json'], options)).stdout);

        await expectOnlyWhatItNeeds(join(folder.path, 'node_modules/drillbench'));
        expect(existsSync(join(folder.path, 'node_modules/next'))).toBe(false);

        const { trials } = await json(
          'eval',
          '--eval',
          'error-root-cause,benchmark-dedupe-001',
          '--volume-factor',
          '0.01',
        );
        expect(trials.map(({ status }) => status).join()).toBe('passed,failed,failed,passed,failed,failed');
        await json('export-results');

        const port = await freePort();
        const web = execa(command, ['web', '--port', `${port}`], { ...options, reject: false });
        using _ = { [Symbol.dispose]: () => web.kill() };
        const page = await vi.waitFor(() => fetch(`http://127.0.0.1:${port}/`), { timeout: 60_000, interval: 200 });
        expect(await page.text()).toContain('_next/');

        await json('init');
        expect((await json('validate')).evals).toMatchObject([{ ok: true }]);
        folder.write({
          'check/tsconfig.json': JSON.stringify({
            compilerOptions: {
              strict: true,
              noEmit: true,
              skipLibCheck: true,
              module: 'preserve',
              types: ['node'],
              allowImportingTsExtensions: true,
              typeRoots: [`${repoRoot}node_modules/@types`],
            },
            include: ['.', '../evals/*/*.ts', '../experiments'],
          }),
          'check/wrong.ts': `import type { Scorer } from 'drillbench';
          // @ts-expect-error: the types are real, so a check with no name is refused
          export const scorer: Scorer = () => [{ passed: true }];`,
        });
        await execa(`${repoRoot}node_modules/.bin/tsc`, ['-p', 'check'], options);
        const library =
          "const { startModelServer } = await import('drillbench/testing'); console.log(typeof startModelServer)";
        expect((await execa(process.execPath, ['--input-type=module', '-e', library], options)).stdout).toBe(
          'function',
        );
      },
      INSTALL_MS,
    );
  },
);
