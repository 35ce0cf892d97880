import { existsSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const root = fileURLToPath(new URL('..', import.meta.url));
const cli = join(root, 'packages/cli/src');
const { dependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
/** The libraries that planning loads. As packages they are 150 files. */
const INLINED = ['commander', 'fastest-levenshtein', 'gray-matter', 'picomatch', 'smol-toml', 'zod'];

/** Inside a chunk, `import.meta.url` still means the module's own file in `dist/`, which has its programs beside it. */
const keepModuleUrls = {
  name: 'keep-module-urls',
  setup({ onLoad }) {
    onLoad({ filter: /\.ts$/ }, ({ path }) => {
      const source = readFileSync(path, 'utf8');
      if (!source.includes('import.meta.url')) return undefined;
      const compiled = `../${relative(join(root, 'packages'), path).replace(/\.ts$/, '.js')}`;
      return { contents: `const __url = import.meta.resolve(${JSON.stringify(compiled)});${source}`, loader: 'ts' };
    });
  },
};

/** A library's licence must go wherever its code does. */
function licencesOf(inputs) {
  const packages = new Set(inputs.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
  const texts = [...packages].flatMap((dir) =>
    readdirSync(join(root, dir))
      .filter((name) => /^licen[cs]e/i.test(name))
      .map((name) => `${basename(dir)}\n\n${readFileSync(join(root, dir, name), 'utf8')}`),
  );
  return texts.join('\n\n');
}

/** Joins our modules into chunks in a new folder of `dist/`. Node takes about a millisecond for each file it loads. */
export async function bundle(outdir, stamp) {
  const entries = ['main.ts', ...readdirSync(join(cli, 'public')).map((file) => `public/${file}`)];
  const draft = `${outdir}.${process.pid}`;
  try {
    const { metafile } = await build({
      absWorkingDir: root,
      entryPoints: entries.map((file) => ({ in: join(cli, file), out: basename(file, '.ts') })),
      outdir: draft,
      bundle: true,
      splitting: true,
      minifyWhitespace: true,
      lineLimit: 200,
      external: Object.keys(dependencies).filter((name) => !INLINED.includes(name)),
      // The CommonJS libraries among them require Node's modules.
      banner: {
        js: "import{createRequire as __requireAt}from'node:module';const require=__requireAt(import.meta.url);",
      },
      format: 'esm',
      platform: 'node',
      target: 'node26',
      define: { 'import.meta.url': '__url', BUNDLE_STAMP: JSON.stringify(stamp) },
      plugins: [keepModuleUrls],
      metafile: true,
      logLevel: 'silent',
    });
    writeFileSync(join(draft, 'LICENSES.txt'), licencesOf(Object.keys(metafile.inputs)));
    renameSync(draft, outdir);
  } catch (error) {
    // Another command may have made the same bundle first.
    if (!existsSync(outdir)) throw error;
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}
