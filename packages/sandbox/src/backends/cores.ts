import { randomInt } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';

const TASKSET = '/usr/bin/taskset';

/** It starts anywhere, so that two commands do not crowd the same cores. */
let turn = randomInt(2 ** 16);

/** The cores in a list such as `0-3,8`. */
export function coresIn(list: string): number[] {
  return [...list.matchAll(/(\d+)(?:-(\d+))?/g)].flatMap(([, first, last = first]) =>
    Array.from({ length: Number(last) - Number(first) + 1 }, (_, i) => Number(first) + i),
  );
}

/** The start of a command line that keeps the rest to this many cores. Sandboxes take the host's cores in turn. */
export function pinnedTo(cpus: number): string[] {
  const ours = coresIn(/^Cpus_allowed_list:(.*)/m.exec(readFileSync('/proc/self/status', 'latin1'))?.[1] ?? '');
  const count = Math.ceil(cpus);
  if (ours.length <= count || !existsSync(TASKSET)) return [];
  return [TASKSET, '--cpu-list', Array.from({ length: count }, () => ours[turn++ % ours.length]).join()];
}
