import type { InitializeHook, ResolveHook } from 'node:module';

let aliases: Record<string, string> = {};

export const initialize: InitializeHook<Record<string, string>> = (entries) => {
  aliases = entries;
};

export const resolve: ResolveHook = async (specifier, context, next) => {
  const resolved = await next(aliases[specifier] ?? specifier, context);
  // A user's TypeScript is an ES module even in a folder whose package.json does not say so.
  return /\.ts(\?|$)/.test(resolved.url) ? { ...resolved, format: 'module' } : resolved;
};
