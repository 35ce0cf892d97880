import { existsSync } from 'node:fs';
import { type EvalConfig, updateEvalConfig } from '#configs';
import { ConfigError, type Variant } from '#core';
import type { dataFlags } from '../commands/flags.ts';
import type { FlagValues } from '../shell/flag.ts';

export type DataFlags = FlagValues<typeof dataFlags>;

const DEFAULT_SEED = 42;
const DEFAULT_VOLUME = 0.05;
/** Fixed, so that a cached snapshot stays good and two machines see the same rows. */
const DEFAULT_ANCHOR = '2026-06-02T15:00:00.000Z';

export function chooseVariant(flags: DataFlags, config: EvalConfig): Variant {
  const given = [flags.anchorTime, flags.now, flags.live || undefined].filter((value) => value !== undefined);
  if (given.length > 1)
    throw new ConfigError('--anchor-time, --now and --live each set the time that counts as now; give one');
  const anchor = new Date(
    flags.live ? Date.now() : (flags.anchorTime ?? flags.now ?? config.anchorTime ?? DEFAULT_ANCHOR),
  );
  anchor.setUTCMilliseconds(0);
  return {
    seed: flags.seed ?? DEFAULT_SEED,
    volumeFactor: flags.volumeFactor ?? DEFAULT_VOLUME,
    anchorTime: anchor.toISOString(),
    live: flags.live,
  };
}

/** As hdx-eval does: `--anchor-time` is saved for later runs, and a config without an anchor gets the first run's. */
export async function saveAnchor(flags: DataFlags, config: EvalConfig, { anchorTime }: Variant): Promise<void> {
  const isFirstRun = config.anchorTime === undefined && existsSync(config.path) && !flags.live && !flags.now;
  if (flags.anchorTime !== undefined || isFirstRun) await updateEvalConfig(config.path, { anchorTime });
}
