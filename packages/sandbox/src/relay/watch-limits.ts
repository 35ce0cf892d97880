import { readdirSync, readFileSync } from 'node:fs';

const SAMPLE_MS = 200;

interface Usage {
  pid: number;
  memoryKb: number;
  threads: number;
}

/**
 * Stands in for cgroups under bubblewrap. Over the memory limit it ends the largest process, as the kernel would, and
 * over the pid limit it ends them all. It takes /proc to be the sandbox's own, so it must never run on the host.
 */
export function watchLimits({ memoryMb, pids }: { memoryMb: number; pids: number }): void {
  setInterval(() => {
    const processes = readdirSync('/proc')
      .map(Number)
      .filter((pid) => pid > 1 && pid !== process.pid)
      .flatMap(usageOf);
    const total = (key: 'memoryKb' | 'threads'): number => processes.reduce((sum, usage) => sum + usage[key], 0);
    if (total('threads') > pids) kill(processes);
    else if (total('memoryKb') > memoryMb * 1024) kill(processes.sort((a, b) => b.memoryKb - a.memoryKb).slice(0, 1));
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

function kill(processes: Usage[]): void {
  for (const { pid } of processes) {
    try {
      process.kill(pid, 'SIGKILL');
    } catch {
      // It ended after the sample.
    }
  }
}
