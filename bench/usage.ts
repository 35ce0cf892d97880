import { existsSync, readdirSync, readFileSync } from 'node:fs';

const SAMPLE_MS = 50;
/** With many processes, samples are spaced out so that they take no more of a core than this. */
const SAMPLING_SHARE = 0.02;
/** Linux counts CPU time in hundredths of a second. */
const TICK_MS = 10;

/** What some work cost. CPU and memory are read from `/proc`, so they are null where there is none. */
export interface Usage {
  ms: number;
  /** Of this process and all below it. A container's processes are the daemon's, and are not counted. */
  cpuMs: number | null;
  /** The part of that spent below this process. */
  childCpuMs: number | null;
  /** The most that the processes started by the work held at once. */
  peakMemoryMb: number | null;
}

const HAS_PROC = existsSync('/proc/self/stat');

function proc(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, 'utf8');
  } catch {
    // A process may end between two reads.
    return '';
  }
}

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
const statOf = (pid: string): string[] =>
  proc(`${pid}/stat`)
    .replace(/^.*\) /s, '')
    .split(' ');
/** User and system time: its own, and then that of the children that it has waited for. */
const ticksOf = (pid: string): number[] => statOf(pid).slice(11, 15).map(Number);

/** Kept between samples, so that each reads only the processes that are new. */
let parents = new Map<string, string | undefined>();

function descendants(): string[] {
  const live = HAS_PROC ? readdirSync('/proc').filter(Number) : [];
  parents = new Map(live.map((pid) => [pid, parents.get(pid) ?? statOf(pid)[1]]));
  const family = new Set([`${process.pid}`]);
  for (const member of family) for (const [pid, parent] of parents) if (parent === member) family.add(pid);
  return [...family].slice(1);
}

const ownCpuMs = (): number => sum(Object.values(process.cpuUsage())) / 1000;
const cpuMsBelow = (): number => sum([...ticksOf('self').slice(2), ...descendants().flatMap(ticksOf)]) * TICK_MS;

function memoryMb(pids: string[]): number {
  const statuses = pids.map((pid) => proc(`${pid}/status`));
  const figures = (field: RegExp): number[] => statuses.map((status) => Number(field.exec(status)?.[1] ?? 0) / 1024);
  // The kernel's high-water mark catches a peak between two samples.
  return Math.max(sum(figures(/^VmRSS:\s+(\d+)/m)), ...figures(/^VmHWM:\s+(\d+)/m));
}

export async function usageOf(work: () => unknown): Promise<Usage> {
  const earlier = new Set(descendants());
  let [peak, samplingMs] = [0, 0];
  let sampler = setTimeout(function sample() {
    const before = ownCpuMs();
    peak = Math.max(peak, memoryMb(descendants().filter((pid) => !earlier.has(pid))));
    const spent = ownCpuMs() - before;
    samplingMs += spent;
    sampler = setTimeout(sample, Math.max(SAMPLE_MS, spent / SAMPLING_SHARE));
  }, SAMPLE_MS);
  const [belowBefore, ownBefore, start] = [cpuMsBelow(), ownCpuMs(), performance.now()];
  try {
    await work();
  } finally {
    clearTimeout(sampler);
  }
  const [ms, own] = [performance.now() - start, ownCpuMs() - ownBefore - samplingMs];
  const childCpuMs = HAS_PROC ? cpuMsBelow() - belowBefore : null;
  return {
    ms,
    cpuMs: childCpuMs === null ? null : own + childCpuMs,
    childCpuMs,
    peakMemoryMb: Math.round(peak) || null,
  };
}
