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
    target: 'node20.19',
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

/** Brings `dist/` up to date with `packages/`. Starting from compiled files saves half a second on every command. */
export async function compile() {
  const packages = join(root, 'packages');
  const sources = readdirSync(packages)
    .map((name) => join(name, 'src'))
    .filter((dir) => existsSync(join(packages, dir)))
    .flatMap((dir) => readdirSync(join(packages, dir), { recursive: true }).map((file) => join(dir, file)))
    .filter((file) => file.endsWith('.ts'))
    .map((file) => ({
      source: join(packages, file),
      target: join(root, 'dist', file.replace(/\.ts$/, '.js')),
      make: toJavaScript,
    }));
  const stale = [
    ...sources,
    { source: join(root, 'package.json'), target: join(root, 'dist/package.json'), make: manifest },
  ]
    .map((file) => ({ ...file, time: modifiedAt(file.source) }))
    .filter(({ target, time }) => modifiedAt(target) !== time);
  await Promise.all(
    stale.map(async (file) => write(file, await file.make(readFileSync(file.source, 'utf8'), file.source))),
  );
}
