import { registerHooks } from 'node:module';
import { pathToFileURL } from 'node:url';
import { modulePath, setBundleAliases, setModuleLoader } from '#core';
import { PlainModules } from './plain-modules.ts';
import { resolveHook } from './resolve-hooks.ts';

/** `scripts/bundle.js` defines it, differently for each version of our sources. */
declare const BUNDLE_STAMP: string | undefined;
const stamp = typeof BUNDLE_STAMP === 'string' ? BUNDLE_STAMP : undefined;

const ENTRIES = {
  drillbench: 'index',
  ...Object.fromEntries(['telemetry', 'webhooks', 'findings', 'testing'].map((name) => [`drillbench/${name}`, name])),
  '@hookdeck-evals/core': 'index',
  '@hookdeck-evals/hookdeck': 'webhooks',
};

const fileOf = (entry: string): string => modulePath(import.meta.url, `../public/${entry}`);
const urlOf = (entry: string): string =>
  stamp ? import.meta.resolve(`./${entry}.js`) : pathToFileURL(fileOf(entry)).href;
const entriesAs = (locate: (entry: string) => string): Record<string, string> =>
  Object.fromEntries(Object.entries(ENTRIES).map(([name, entry]) => [name, locate(entry)]));

async function startTsx(plain: PlainModules): Promise<void> {
  (await import('tsx/esm/api')).register({ tsconfig: false });
  registerHooks({ resolve: resolveHook(entriesAs(urlOf), plain) });
}

let enabled = false;

/** Lets users' TypeScript be imported, and makes `drillbench` in it mean this copy, installed beside it or not. */
export function enableUserModules(): void {
  if (enabled) return;
  enabled = true;
  const plain = new PlainModules(entriesAs(urlOf));
  let tsx: Promise<void> | undefined;
  process.setSourceMapsEnabled(true);
  setBundleAliases(entriesAs(fileOf));
  setModuleLoader({
    async import(path) {
      const copy = await plain.copyToImport(path);
      if (copy === undefined) {
        tsx ??= startTsx(plain);
        await tsx;
      }
      return import(copy ?? pathToFileURL(path).href).catch((error: unknown) => {
        if (error instanceof SyntaxError) error.message = plain.withOwnNames(error.message);
        throw error;
      });
    },
    async version(path) {
      const own = stamp && (await plain.version(path));
      return own && stamp + own;
    },
  });
}
