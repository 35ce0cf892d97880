import { realpathSync } from 'node:fs';
import type { ResolveHookSync } from 'node:module';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { resolveRelative } from '#core';
import type { PlainModules } from './plain-modules.ts';

/** In a folder whose package.json does not say `module`, tsx would give a helper a URL that loads it as CommonJS. */
function helperUrl(specifier: string, parent = ''): string | undefined {
  const isRelative = /^\.\.?\//.test(specifier) && parent.startsWith('file:');
  const file = isRelative ? resolveRelative(fileURLToPath(parent), specifier) : null;
  return file?.endsWith('.ts') ? pathToFileURL(realpathSync.native(file)).href : undefined;
}

/** Resolves the imports of the modules that tsx loads. `aliases` leads from `drillbench` and its subpaths to URLs. */
export function resolveHook(aliases: Record<string, string>, plain: PlainModules): ResolveHookSync {
  return (specifier, context, next) => {
    if (Object.hasOwn(aliases, specifier)) return { url: aliases[specifier] ?? specifier, shortCircuit: true };
    // Every library's `require` comes through here too, and one may ship a `.ts` file beside the `.js` that it means.
    if (context.conditions.includes('require')) return next(specifier, context);
    const helper = helperUrl(specifier, context.parentURL);
    const resolved = helper ? { url: helper, shortCircuit: true } : next(specifier, context);
    if (!/\.ts(\?|$)/.test(resolved.url)) return resolved;
    const copy = /^file:[^?]*\.ts$/.test(resolved.url) ? plain.shareWithTsx(fileURLToPath(resolved.url)) : undefined;
    // A user's TypeScript is an ES module even in a folder whose package.json does not say so.
    return { ...resolved, url: copy ?? resolved.url, format: 'module' };
  };
}
