import { statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';

/** The file that a relative import names, however TypeScript lets it be spelled, or null. */
export function resolveRelative(importer: string, specifier: string): string | null {
  const base = resolve(dirname(importer), specifier);
  const namesFolder = /(^|\/)\.{0,2}$/.test(specifier);
  const files = namesFolder ? [] : [base, base.replace(/\.js$/, '.ts'), `${base}.ts`, `${base}.js`];
  const spellings = [...files, join(base, 'index.ts')];
  return spellings.find((file) => statSync(file, { throwIfNoEntry: false })?.isFile()) ?? null;
}
