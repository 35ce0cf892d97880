import type { SnapshotCleaning } from './snapshot/clean.ts';
import type { SetupRequest, SetupResult } from './stacks/setup-hyperdx.ts';

export { dropEval, queryEval, seedEval, tablesOf } from './commands.ts';
export type { TelemetryOptions } from './options.ts';
export { telemetryProvider } from './provider.ts';
export { stacksFrom } from './stacks/stacks-from.ts';

/** Makes a real HyperDX ready for trials, or with `check` tests one that is configured. */
export async function setupHyperdx(request: SetupRequest): Promise<SetupResult> {
  return (await import('./stacks/setup-hyperdx.ts')).setupHyperdx(request);
}

/** Removes what interrupted builds left, and with `whole` every other snapshot too, but for those in use. */
export async function cleanSnapshots(options: { whole: boolean }): Promise<SnapshotCleaning> {
  return (await import('./snapshot/clean.ts')).cleanSnapshots(options);
}
