import { readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { startModelServer } from '#testing';
import { repoRoot } from './support/drillbench.ts';
import { greetingEval, prompt, quickSandbox, smallRoot } from './support/small-root.ts';

const experiment = (head, skill) =>
  `import { noopAgent } from 'drillbench';\n${head}\nexport default { agent: noopAgent(), skills: [${skill}] };`;

async function skillsIn(root, options) {
  const { json } = await root.json(['list'], options);
  if (json.errors) return json.errors.join('\n');
  return Object.fromEntries(json.experiments.flatMap(({ name, skills }) => skills.map((skill) => [name, skill])));
}

describe("a user's TypeScript", () => {
  it('is compiled again when a file that it reaches changes, whatever its size and time', async () => {
    using root = smallRoot({
      ...greetingEval(),
      'experiments/a.ts': experiment("import { name } from './_middle';", 'name'),
      'experiments/_middle.ts': "export * from '../names.js';",
      'names.ts': "export const name: string = 'one';",
    });
    const file = join(root.path, 'names.ts');
    const { atime, mtime } = statSync(file);
    expect(await skillsIn(root)).toEqual({ a: 'one' });
    writeFileSync(file, "export const name: string = 'two';");
    utimesSync(file, atime, mtime);
    expect(await skillsIn(root)).toEqual({ a: 'two' });
  });

  it('may use top-level await, cycles, its own packages and its own place, and shares one copy of a helper', async () => {
    using root = smallRoot({
      ...greetingEval(),
      'node_modules/own/package.json': '{"type":"module","exports":{"import":"./index.js"}}',
      'node_modules/own/index.js': "export default 'package';",
      'experiments/_once.ts': 'export const copies = (globalThis.copies = (globalThis.copies ?? 0) + 1);',
      'experiments/_even.ts': "import { odd } from './_odd.ts'; export const even = (n) => n === 0 || odd(n - 1);",
      'experiments/_odd.ts': "import { even } from './_even.ts'; export const odd = (n) => n !== 0 && even(n - 1);",
      'experiments/awaits.ts': experiment('', "await Promise.resolve('awaited')"),
      'experiments/cycle.ts': experiment("import { even } from './_even.ts';", "'even-' + even(4)"),
      'experiments/_twice.ts': "export default 'file';",
      'experiments/_twice/index.ts': "export default 'folder';",
      'experiments/_script.js': "module.exports = 'script';",
      'experiments/_script/index.ts': "export default 'folder';",
      'experiments/folder.ts': experiment("import a from './_twice/';\nimport b from './_twice';", "a + '-' + b"),
      'experiments/script.ts': experiment("import script from './_script';", 'script'),
      'experiments/late.ts': experiment('', "'even-' + (await import('./_' + 'even.ts')).even(3)"),
      'experiments/place.ts': experiment('', "import.meta.url.split('/').slice(-2).join('-')"),
      'experiments/plain.ts': experiment("import { copies } from './_once.ts';", "'copy-' + copies"),
      'experiments/uses-npm.ts': experiment(
        "import own from 'own';\nimport { copies } from './_once.ts';",
        "own + '-' + copies",
      ),
    });
    expect(await skillsIn(root)).toEqual({
      awaits: 'awaited',
      cycle: 'even-true',
      folder: 'folder-file',
      script: 'script',
      late: 'even-false',
      place: 'experiments-place.ts',
      plain: 'copy-1',
      'uses-npm': 'package-1',
    });
  });

  it('evaluates a helper once when tsx loads it before a plain module does', async () => {
    using root = smallRoot({
      ...greetingEval(),
      'experiments/_once.ts': 'export const copies = (globalThis.copies = (globalThis.copies ?? 0) + 1);',
      'experiments/a.ts': experiment("import { copies } from './_once.ts';\nimport.meta.url;", "'copy-' + copies"),
      'experiments/b.ts': experiment("import { copies } from './_once.ts';", "'copy-' + copies"),
    });
    expect(await skillsIn(root)).toEqual({ a: 'copy-1', b: 'copy-1' });
  });

  it("leaves a library's `require` and a `.cts` helper as they are, and prints no warning of Node's", async () => {
    using root = smallRoot({
      ...greetingEval(),
      'node_modules/own/index.js': "module.exports = require('./word');",
      'node_modules/own/word.js': "module.exports = 'compiled';",
      'node_modules/own/word.ts': "export default 'source';",
      'experiments/_old.cts': "const kind: string = typeof require('drillbench').noopAgent;\nexports.kind = kind;",
      'experiments/_typed.ts': "enum Word { One = 'one' }\nexport const word = import.meta.url && Word.One;",
      'experiments/a.ts': experiment(
        "import own from 'own';\nimport old from './_old.cts';\nimport { word } from './_typed.ts';",
        "[own, old.kind, word].join('-')",
      ),
    });
    expect(await skillsIn(root)).toEqual({ a: 'compiled-function-one' });
    expect((await root.json(['list'])).stderr).not.toMatch(/\(node:\d+\)/);
  });

  it('is named by its own path and line in errors and stacks', async () => {
    using root = smallRoot({
      ...greetingEval(),
      'experiments/_helper.ts': 'export const here = 1;',
      'experiments/gone.ts': experiment("import { gone } from './_helper.ts';", 'gone'),
      'experiments/ours.ts': experiment("import { nope } from 'drillbench';", 'nope'),
      'experiments/stack.ts': "type A = 1;\n\n// three\nthrow new Error(new Error().stack.split('\\n')[1]);",
      'experiments/syntax.ts': '\nconst = 1;',
    });
    const errors = await skillsIn(root);
    expect(errors).toContain(`'${root.path}/experiments/_helper.ts' does not provide an export named 'gone'`);
    expect(errors).toContain("'drillbench' does not provide an export named 'nope'");
    expect(errors).toContain(`${root.path}/experiments/stack.ts:4:`);
    expect(errors).toContain('experiments/syntax.ts:2:6');
  });

  it('loads when the cache cannot be written', async () => {
    using root = smallRoot({ ...greetingEval(), 'experiments/a.ts': experiment('', "'one'"), file: '' });
    const env = { DRILLBENCH_CACHE_DIR: join(root.path, 'file/cache') };
    expect(await skillsIn(root, { env })).toEqual({ a: 'one' });
  });

  it('loads in commands that start together on an empty cache', async () => {
    using root = smallRoot({ ...greetingEval(), 'experiments/a.ts': experiment('', "'one'") });
    const env = { DRILLBENCH_CACHE_DIR: join(root.path, 'cache') };
    expect(await Promise.all([1, 2, 3].map(() => skillsIn(root, { env })))).toEqual(Array(3).fill({ a: 'one' }));
  });

  it.each(['', '/* an import that only a parser finds */'])(
    'has a seed that once passed its check checked again after any change %s',
    async (comment) => {
      const seed = readFileSync(`${repoRoot}evals/false-alarm/remote/seed.ts`, 'utf8');
      using root = smallRoot({
        'evals/a/PROMPT.md': prompt('provider: telemetry'),
        'evals/a/EVAL.ts': 'export default () => ({ passed: true });',
        'evals/a/remote/sound.ts': seed,
        'evals/a/remote/seed.ts': `export { default ${comment} } from './sound.ts';`,
      });
      const dryRun = (env) => root.json(['eval', '--dry-run'], { env });
      expect((await dryRun()).exitCode).toBe(0);
      root.write({ 'evals/a/remote/sound.ts': 'export default () => ({ scenario: {} });' });
      expect((await dryRun()).json.errors[0]).toContain('evals/a/remote/seed.ts: scenario');
      root.write({ 'evals/a/remote/sound.ts': `${seed}\nif (process.env.BREAK) throw new Error('broken');` });
      expect((await dryRun()).exitCode).toBe(0);
      expect((await dryRun({ BREAK: '1' })).json.errors[0]).toContain('broken');
    },
  );
});

/** Notes every package that any process of the command looks for, by `require` or by `import`. */
const SPY = {
  'spy/start.mjs': `import { appendFileSync } from 'node:fs'; import { registerHooks } from 'node:module';
    const log = (name) => appendFileSync(import.meta.dirname + '/seen', name + '\\n');
    registerHooks({ resolve: (name, context, next) => (log(name), next(name, context)) });`,
};

describe('a command loads only what it needs', () => {
  async function packagesOf(args, files = {}, modelEnv = {}) {
    using root = smallRoot({ ...SPY, ...files });
    const env = { ...modelEnv, NODE_OPTIONS: `--import ${join(root.path, 'spy/start.mjs')}` };
    const { json, stderr, exitCode } = await root.json(args, { env });
    expect(exitCode, stderr).toBe(0);
    const seen = readFileSync(join(root.path, 'spy/seen'), 'utf8').split('\n');
    return { json, seen, engine: seen.filter((name) => /^@?chdb|^@clickhouse/.test(name)) };
  }

  it('seeding telemetry loads the ClickHouse engine', async () => {
    const { engine } = await packagesOf(['seed', 'false-alarm', '--volume-factor', '0.001']);
    expect(engine).toContain('chdb');
  });

  it('a webhook-only run does not', async () => {
    const { json, engine } = await packagesOf(['eval', 'dedupe-001', '--experiment', 'reference', '--sandbox', 'none']);
    expect(json.trials).toMatchObject([{ status: 'passed' }]);
    expect(engine).toEqual([]);
  });

  it('nor does a TOML-only run', async () => {
    await using model = await startModelServer({ script: () => ({ text: 'Hello.' }) });
    const toml = `project = "p"\nmodels = ["anthropic/claude-sonnet-4-6"]\n[scenarios.bare]\n[tasks.greet]\nprompt = "Greet."\ncriteria = ["It greets"]`;
    const { json, engine } = await packagesOf(
      ['eval', 'a.toml', '--no-judge', ...quickSandbox],
      { 'a.toml': toml },
      model.env,
    );
    expect(json.trials).toMatchObject([{ answer: 'Hello.' }]);
    expect(engine).toEqual([]);
  });

  it('planning plain modules starts neither tsx nor an engine', async () => {
    const { seen, engine } = await packagesOf(['eval', '--suite', 'benchmark', '--dry-run']);
    expect(seen).toContain('node:crypto');
    expect([...engine, ...seen.filter((name) => /^(tsx|dockerode|undici|ai|execa)(\/|$)/.test(name))]).toEqual([]);
  });
});
