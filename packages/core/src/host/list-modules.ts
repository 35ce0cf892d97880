import { existsSync, readdirSync } from 'node:fs';
import { join, parse } from 'node:path';

/** The modules directly in a folder, in natural order. Tests, declarations and names that start with `_` are helpers. */
export function listModules(dir: string): { name: string; path: string }[] {
  return (existsSync(dir) ? readdirSync(dir) : [])
    .filter((file) => /^[^._].*\.m?[jt]s$/.test(file) && !/\.(d|test|spec)\.m?[jt]s$/.test(file))
    .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }))
    .map((file) => ({ name: parse(file).name, path: join(dir, file) }));
}
