import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';

/** A live process on Linux. Its start time tells it from a later one with the same id. */
export interface HostProcess {
  pid: number;
  parent: number;
  group: number;
  startedAt: number;
  command: string;
}

function read(pid: number): HostProcess[] {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    if (fields[0] === 'Z') return [];
    const command = readFileSync(`/proc/${pid}/cmdline`, 'utf8').replaceAll('\0', ' ');
    return [{ pid, parent: Number(fields[1]), group: Number(fields[2]), startedAt: Number(fields[19]), command }];
  } catch {
    return [];
  }
}

/** Every process that `root` started, at any depth, and any orphan in a group that one of those leads. */
export function startedBy(root: number): HostProcess[] {
  const all = readdirSync('/proc').map(Number).filter(Boolean).flatMap(read);
  const family = new Set([root]);
  for (const pid of family)
    for (const other of all) if (other.parent === pid || other.group === pid) family.add(other.pid);
  return all.filter(({ pid }) => pid !== root && family.has(pid));
}

export function stillRunning(processes: HostProcess[]): HostProcess[] {
  return processes.filter(({ pid, startedAt }) => read(pid)[0]?.startedAt === startedAt);
}

/** The ids of a command's containers, running or not. */
export function containersOf(pid: number): string[] {
  const args = ['ps', '--all', '--quiet', '--filter', `label=drillbench.pid=${pid}`];
  return execFileSync('docker', args, { encoding: 'utf8' }).split('\n').filter(Boolean);
}
