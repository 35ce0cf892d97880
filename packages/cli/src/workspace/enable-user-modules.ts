import { register } from 'node:module';
import { pathToFileURL } from 'node:url';
import { modulePath, setBundleAliases } from '#core';

const entry = (name: string): string => modulePath(import.meta.url, `../public/${name}`);

const ENTRIES: Record<string, string> = {
  drillbench: entry('index'),
  ...Object.fromEntries(
    ['telemetry', 'webhooks', 'findings', 'testing'].map((name) => [`drillbench/${name}`, entry(name)]),
  ),
  '@hookdeck-evals/core': entry('index'),
  '@hookdeck-evals/hookdeck': entry('webhooks'),
};

let enabled = false;

/** Lets users' TypeScript be imported, and makes `drillbench` in it mean this copy, installed beside it or not. */
export async function enableUserModules(): Promise<void> {
  if (enabled) return;
  enabled = true;
  (await import('tsx/esm/api')).register({ tsconfig: false });
  const data = Object.fromEntries(Object.entries(ENTRIES).map(([name, path]) => [name, pathToFileURL(path).href]));
  register(pathToFileURL(modulePath(import.meta.url, './resolve-hooks')), { data });
  setBundleAliases(ENTRIES);
}
