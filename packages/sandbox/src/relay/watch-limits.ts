import { readdirSync, readFileSync } from 'node:fs';

const SAMPLE_MS = 200;
/** Signals the whole pid namespace at once, so that no fork can outrun it. */
const EVERY_OTHER_PROCESS = -1;

interface Usage {
  pid: number;
  memoryKb: number;
  threads: number;
}

/**
 * Stands in for cgroups under bubblewrap. Over the memory limit it ends the largest process, as the kernel would, and
 * over the pid limit it ends them all.
 */
export function watchLimits({ memoryMb, pids }: { memoryMb: number; pids: number }): void {
  if (process.pid !== 2) throw new Error('limits can be watched only in a new pid namespace');
  setInterval(() => {
    const processes = readdirSync('/proc')
      .map(Number)
      .filter((pid) => pid > 1 && pid !== process.pid)
      .flatMap(usageOf);
    const total = (key: 'memoryKb' | 'threads'): number => processes.reduce((sum, usage) => sum + usage[key], 0);
    const [largest] = processes.sort((a, b) => b.memoryKb - a.memoryKb);
    if (total('threads') > pids) kill(EVERY_OTHER_PROCESS);
    else if (largest && total('memoryKb') > memoryMb * 1024) kill(largest.pid);
  }, SAMPLE_MS);
}

function usageOf(pid: number): Usage[] {
  try {
    const status = readFileSync(`/proc/${pid}/status`, 'latin1');
    const field = (name: string): number => Number(new RegExp(`^${name}:\\s+(\\d+)`, 'm').exec(status)?.[1] ?? 0);
    return [{ pid, memoryKb: field('RssAnon') + field('RssShmem') + field('VmSwap'), threads: field('Threads') }];
  } catch {
    return [];
  }
}

function kill(pid: number): void {
  try {
    process.kill(pid, 'SIGKILL');
  } catch {
    // It ended after the sample.
  }
}
