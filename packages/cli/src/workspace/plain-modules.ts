import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { basename, dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Plugin } from 'esbuild';
import { cacheDir, fingerprint, resolveRelative, writeAtomic } from '#core';

const IMPORT = /^[ \t]*(?:(?:import|export)\b(?!\s+type\s)[\w$\s{},*]*?\bfrom|import)\s*['"]([^'"\n]+)['"]/gm;
/** What would behave differently in a copy that is kept elsewhere. */
const KNOWS_ITS_PLACE = /\bimport\s*[.(]|\brequire\s*\(|\bmodule\.exports\b|\bexport\s*=/;
const READS_THE_WORLD = /\bprocess(\.(env|argv|cwd)\b|\[)|=\s*process\b|\bfetch\s*\(/;
const PURE_BUILT_IN = /^(node:)?(assert|buffer|crypto|util)\b/;

interface Source {
  path: string;
  text: string;
  hash: string;
  /** From the specifier to a file's real path, for relative imports. */
  imports: Map<string, string>;
  isPure: boolean;
}

/**
 * Most evals and experiments import only Node's modules, ours and each other. Such a plain module is compiled once into
 * the cache, under a hash of every file it reaches, and imported from there without starting tsx.
 */
export class PlainModules {
  /** From `drillbench` and its subpaths to their URLs. */
  readonly #aliases: Map<string, string>;
  readonly #sources = new Map<string, Source | undefined>();
  readonly #written = new Map<string, Promise<void>>();
  readonly #names = new Map<string, string>();
  /** A module must be evaluated once, so whichever way first loads a file keeps it. */
  readonly #loadedBy = new Map<string, 'copy' | 'tsx'>();

  constructor(aliases: Record<string, string>) {
    this.#aliases = new Map(Object.entries(aliases));
    for (const [name, url] of [...this.#aliases].reverse()) this.#names.set(url, name);
  }

  /** The URL of a module's compiled copy, or undefined if it needs tsx. */
  async copyToImport(path: string): Promise<string | undefined> {
    const reached = await this.#compileAll(path);
    if (!reached || reached.some((source) => this.#loadedBy.get(source.path) === 'tsx')) return undefined;
    for (const source of reached) this.#loadedBy.set(source.path, 'copy');
    return pathToFileURL(this.#copyOf(path)).href;
  }

  /** For a file that tsx is about to load: the URL of its copy if that is in use. Otherwise the file is now tsx's. */
  shareWithTsx(realPath: string): string | undefined {
    const loadedBy = this.#loadedBy.getOrInsert(realPath, 'tsx');
    return loadedBy === 'copy' ? pathToFileURL(this.#copyOf(realPath)).href : undefined;
  }

  /** A hash of the module and all it imports, if nothing else can change what it does. */
  async version(path: string): Promise<string | undefined> {
    // Only compiling shows that no import was overlooked.
    const reached = await this.#compileAll(path);
    return reached?.every(({ isPure }) => isPure) ? fingerprint(reached.map(({ hash }) => hash)) : undefined;
  }

  /** Puts the names that the user knows back into one of Node's messages. */
  withOwnNames(message: string): string {
    return message.replace(/file:\/\/\S+\.m?js/g, (url) => this.#names.get(url) ?? url);
  }

  /** What `#reach` gives, once each of the files has its copy. */
  async #compileAll(path: string): Promise<Source[] | undefined> {
    const reached = this.#reach(path);
    try {
      await Promise.all((reached ?? []).map((source) => this.#write(source)));
      return reached;
    } catch {
      // tsx reports a syntax error, and needs no cache folder.
      return undefined;
    }
  }

  #read(path: string): Source | undefined {
    if (!path.endsWith('.ts')) return undefined;
    const text = readFileSync(path, 'utf8');
    if (KNOWS_ITS_PLACE.test(text)) return undefined;
    const imports = new Map<string, string>();
    let isPure = !READS_THE_WORLD.test(text);
    for (const [, specifier = ''] of text.matchAll(IMPORT)) {
      const file = specifier.startsWith('.') ? resolveRelative(path, specifier) : null;
      if (file !== null) imports.set(specifier, realpathSync.native(file));
      else if (isBuiltin(specifier)) isPure &&= PURE_BUILT_IN.test(specifier);
      else if (!this.#aliases.has(specifier)) return undefined;
    }
    return { path, text, hash: fingerprint([path, text, [...imports]]), imports, isPure };
  }

  /** The module and every file that it imports, or undefined if one of them is not plain. */
  #reach(entry: string): Source[] | undefined {
    const reached: Source[] = [];
    try {
      const paths = new Set([realpathSync.native(entry)]);
      for (const path of paths) {
        if (!this.#sources.has(path)) this.#sources.set(path, this.#read(path));
        const source = this.#sources.get(path);
        if (!source) return undefined;
        reached.push(source);
        for (const imported of source.imports.values()) paths.add(imported);
      }
    } catch {
      // tsx reports a file that cannot be read.
      return undefined;
    }
    return reached;
  }

  #copyOf(path: string): string {
    const reached = this.#reach(path) ?? [];
    const key = fingerprint([reached.map(({ hash }) => hash), [...this.#aliases], process.version]);
    return cacheDir('modules', `${basename(reached[0]?.path ?? path, '.ts')}-${key}.mjs`);
  }

  #write(source: Source): Promise<void> {
    let written = this.#written.get(source.path);
    if (!written) {
      const copy = this.#copyOf(source.path);
      this.#names.set(pathToFileURL(copy).href, source.path);
      written = existsSync(copy) ? Promise.resolve() : this.#compile(source).then((code) => writeAtomic(copy, code));
      this.#written.set(source.path, written);
    }
    return written;
  }

  async #compile({ path, text, imports }: Source): Promise<string> {
    const link: Plugin['setup'] = ({ onResolve }) =>
      onResolve({ filter: /^/ }, ({ path: specifier }) => {
        const file = imports.get(specifier);
        const url = file ? pathToFileURL(this.#copyOf(file)).href : this.#aliases.get(specifier);
        if (!url && !isBuiltin(specifier)) throw new Error(`${specifier} is not in the hash`);
        return { path: url ?? specifier, external: true };
      });
    const { outputFiles } = await (await import('esbuild')).build({
      stdin: { contents: text, loader: 'ts', sourcefile: basename(path) },
      sourceRoot: `${pathToFileURL(dirname(path))}/`,
      sourcemap: 'inline',
      sourcesContent: false,
      bundle: true,
      treeShaking: false,
      keepNames: true,
      write: false,
      format: 'esm',
      platform: 'node',
      target: `node${process.versions.node}`,
      tsconfigRaw: {},
      logLevel: 'silent',
      plugins: [{ name: 'link', setup: link }],
    });
    return outputFiles.map((file) => file.text).join('');
  }
}
