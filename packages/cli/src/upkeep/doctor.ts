import { cacheDir } from '#core';
import { diagnoseSandboxes } from '#sandbox';
import type { DoctorFlags } from '../commands/doctor.ts';
import type { Invocation } from '../shell/command.ts';
import { count, emit, indent, say } from '../shell/output.ts';
import { checkDisk, type Diagnosis } from './check-machine.ts';
import { checkRoot } from './check-root.ts';

const MARKS = { ok: '✓', warning: '!', problem: '✗' };

/** `drillbench doctor`: it builds and downloads nothing, and spends only with `--try-keys`. Returns the exit code. */
export async function doctor({ flags }: Invocation<DoctorFlags>): Promise<number> {
  const checks: Diagnosis[] = [
    // On a Node that is too old, the command has stopped before this.
    { name: 'node', status: 'ok', detail: process.versions.node },
    ...(await diagnoseSandboxes()),
    checkDisk(cacheDir(), 'DRILLBENCH_CACHE_DIR'),
    checkDisk(flags.out, '--out'),
    ...(await checkRoot(flags)),
  ];
  const total = (wanted: string): number => checks.filter(({ status }) => status === wanted).length;
  emit({ ok: total('problem') === 0, checks });
  const width = Math.max(...checks.map(({ name }) => name.length));
  for (const { name, status, detail, remedy } of checks) {
    say(`${MARKS[status]} ${name.padEnd(width)}  ${detail}`);
    if (remedy) say(indent(`→ ${remedy}`, width + 4));
  }
  say(`\n${count(total('problem'), 'problem')} and ${count(total('warning'), 'warning')}.`);
  return total('problem') > 0 ? 1 : 0;
}
