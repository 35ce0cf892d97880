import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { holdBundle, removeUnheldBundles } from './held-bundles.js';

const root = fileURLToPath(new URL('..', import.meta.url));
const modifiedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtime.getTime();

/** Gives the output its source's time, and moves it into place whole, since other commands may be running from it. */
function write({ target, time }, text) {
  const draft = `${target}.${process.pid}`;
  mkdirSync(dirname(target), { recursive: true });
  writeFileSync(draft, text);
  utimesSync(draft, new Date(time), new Date(time));
  renameSync(draft, target);
}

/** Node resolves `#core` against the nearest package.json, so this one points the compiled files at each other. */
function manifest(source) {
  const compiled = Object.entries(JSON.parse(source).imports).map(([name, path]) => [
    name,
    path.replace(/^\.\/packages(.*)\.ts$/, '.$1.js'),
  ]);
  return JSON.stringify({ type: 'module', sideEffects: false, imports: Object.fromEntries(compiled) }, null, 2);
}

async function toJavaScript(source, sourcefile) {
  const { transform } = await import('esbuild');
  const options = {
    loader: 'ts',
    format: 'esm',
    target: 'node26',
    sourcefile,
    tsconfigRaw: { compilerOptions: { verbatimModuleSyntax: true } },
  };
  try {
    const { code } = await transform(source, options);
    return code.replace(/((?:\bfrom |\bimport ?\(?\s*)"\.[^"\n]*)\.ts"/g, '$1.js"');
  } catch (error) {
    // A file that does not parse stops only the commands that need it.
    return `throw new SyntaxError(${JSON.stringify(error.message)});`;
  }
}

function typeScriptIn(dir) {
  return readdirSync(dir, { withFileTypes: true }).flatMap((entry) => {
    const path = `${dir}/${entry.name}`;
    return entry.isDirectory() ? typeScriptIn(path) : /(?<!\.d)\.ts$/.test(path) ? [path] : [];
  });
}

/** Brings `dist/` up to date with `packages/`, and returns the folder of the command's `main.js`. */
export async function compile() {
  const sources = readdirSync(`${root}packages`)
    .map((name) => `${root}packages/${name}/src`)
    .filter((dir) => existsSync(dir))
    .flatMap(typeScriptIn)
    .map((source) => ({
      source,
      target: `${root}dist${source.slice(`${root}packages`.length, -'.ts'.length)}.js`,
      make: toJavaScript,
    }));
  const files = [...sources, { source: `${root}package.json`, target: `${root}dist/package.json`, make: manifest }].map(
    (file) => ({ ...file, time: modifiedAt(file.source) }),
  );
  const stale = files.filter(({ target, time }) => modifiedAt(target) !== time);
  await Promise.all(
    stale.map(async (file) => write(file, await file.make(readFileSync(file.source, 'utf8'), file.source))),
  ).catch((error) => {
    if (!['EACCES', 'EROFS'].includes(error.code)) throw error;
    console.error(
      `error: ${root}dist: cannot be written, and a clone compiles into it; use a clone that you own, or the installed package`,
    );
    process.exit(1);
  });

  // The bundle holds some libraries, and pnpm rewrites its copy of the lockfile when it changes one.
  const tools = ['scripts/bundle.js', 'node_modules/.pnpm/lock.yaml'].map((path) => modifiedAt(root + path));
  const versions = [...tools, ...files.map(({ source, time }) => source + time)];
  const stamp = createHash('sha256').update(versions.join()).digest('hex').slice(0, 16);
  const bundled = join(root, 'dist', `bundle-${stamp}`);
  holdBundle(bundled);
  if (existsSync(bundled)) return bundled;
  try {
    removeUnheldBundles(join(root, 'dist'));
    await (await import('./bundle.js')).bundle(bundled, stamp);
    return bundled;
  } catch {
    // The separate files run too, and name the fault if this command meets it.
    return join(root, 'dist/cli/src');
  }
}
