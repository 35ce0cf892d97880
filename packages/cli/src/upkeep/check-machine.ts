import { accessSync, constants, existsSync, statfsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { messageOf, shownPath } from '#core';
import type { SandboxDiagnosis } from '#sandbox';
import { bytesInWords } from './bytes.ts';

/** One line of `doctor`. A `warning` is something that a run can do without. */
export type Diagnosis = SandboxDiagnosis;

const FULL_DISK_BYTES = 200e6;
/** The agent CLIs, the engine and a suite's snapshots take about this much. */
const LOW_DISK_BYTES = 3e9;

/** `setting` is how the user names another folder. */
export function checkDisk(dir: string, setting: string): Diagnosis {
  const name = 'disk';
  let nearest = resolve(dir);
  while (!existsSync(nearest)) nearest = dirname(nearest);
  try {
    accessSync(`${nearest}/`, constants.W_OK);
    const { bavail, bsize } = statfsSync(nearest);
    const free = bavail * bsize;
    const detail = `${bytesInWords(free)} free for ${shownPath(dir)}`;
    if (free >= LOW_DISK_BYTES) return { name, status: 'ok', detail };
    const remedy = `run drillbench clean, or choose another folder with ${setting}`;
    return { name, status: free < FULL_DISK_BYTES ? 'problem' : 'warning', detail, remedy };
  } catch (error) {
    const detail = `${shownPath(dir)} cannot be written (${messageOf(error)})`;
    return { name, status: 'problem', detail, remedy: `choose another folder with ${setting}` };
  }
}
