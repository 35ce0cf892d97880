import { realpathSync } from 'node:fs';
import type { InitializeHook, ResolveHook } from 'node:module';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { resolveRelative } from '../../../core/src/host/resolve-relative.ts';
import { PlainModules } from './plain-modules.ts';

let aliases: Record<string, string> = {};
let plain: PlainModules | undefined;

export const initialize: InitializeHook<Record<string, string>> = (entries) => {
  aliases = entries;
  plain = new PlainModules(entries);
};

/** In a folder whose package.json does not say `module`, tsx would give a helper a URL that loads it as CommonJS. */
function helperUrl(specifier: string, parent = ''): string | undefined {
  const isRelative = /^\.\.?\//.test(specifier) && parent.startsWith('file:');
  const file = isRelative ? resolveRelative(fileURLToPath(parent), specifier) : null;
  return file?.endsWith('.ts') ? pathToFileURL(realpathSync.native(file)).href : undefined;
}

export const resolve: ResolveHook = async (specifier, context, next) => {
  const helper = helperUrl(specifier, context.parentURL);
  const resolved = helper ? { url: helper, shortCircuit: true } : await next(aliases[specifier] ?? specifier, context);
  if (!/\.ts(\?|$)/.test(resolved.url)) return resolved;
  // A helper that plain modules share with this one must be evaluated once.
  const copy = /^file:[^?]*\.ts$/.test(resolved.url) ? await plain?.compiled(fileURLToPath(resolved.url)) : undefined;
  // A user's TypeScript is an ES module even in a folder whose package.json does not say so.
  return { ...resolved, url: copy ?? resolved.url, format: 'module' };
};
