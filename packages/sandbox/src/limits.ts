import { ConfigError, type SandboxLimits } from '#core';

/** `diskMb` is for each of the workspace, the home folder and /tmp. */
export const DEFAULT_LIMITS: SandboxLimits = { memoryMb: 2048, pids: 512, cpus: 2, diskMb: 1024 };
export const DEFAULT_EXEC_TIMEOUT_MS = 60_000;
/** Of each of a command's stdout and stderr. */
export const MAX_EXEC_OUTPUT_BYTES = 8 * 1024 * 1024;
export const MAX_READ_BYTES = 16 * 1024 * 1024;
export const SHARED_MEMORY_MB = 64;
export const JAIL_SCRATCH_MB = 16;
export const START_TIMEOUT_MS = 120_000;
/** How long the relay may take to end a process, or to read a file, before the whole sandbox is ended instead. */
export const RELAY_PATIENCE_MS = 15_000;

export const megabytes = (count: number): number => Math.round(count * 1024 * 1024);

/** Fills in the defaults. Zero is refused because Docker and tmpfs would take it to mean no limit. */
export function resolveLimits(wanted: Partial<SandboxLimits> = {}): SandboxLimits {
  const pick = (name: keyof SandboxLimits): number => {
    const value = wanted[name] ?? DEFAULT_LIMITS[name];
    if (Number.isFinite(value) && value > 0) return value;
    throw new ConfigError(`sandbox limit ${name} is ${value}; use a number above 0`);
  };
  return { memoryMb: pick('memoryMb'), pids: Math.ceil(pick('pids')), cpus: pick('cpus'), diskMb: pick('diskMb') };
}
