import { z } from 'zod';
import { parseWith, type Workdir, type WorkdirSpec } from '#core';

const paths = z.array(z.string()).min(1, 'give at least one path');

const specSchema = z.strictObject({
  repo: z.string().min(1).optional(),
  ref: z.string().min(1).optional(),
  steps: z
    .array(
      z.discriminatedUnion(
        'op',
        [
          z.strictObject({ op: z.literal('restore'), from: z.string(), paths }),
          z.strictObject({ op: z.literal('remove'), paths }),
          z.strictObject({
            op: z.literal('write'),
            path: z.string(),
            content: z.string().optional(),
            source: z.string().optional(),
          }),
        ],
        'use restore, remove or write',
      ),
    )
    .optional(),
});

export interface WorkdirOrigin {
  /** What relative paths, and `self`, are resolved from. */
  baseDir: string;
  /** The file and key that defined the workdir. */
  source: string;
  /** Files and folders on the host that hold answers, such as the experiment's own file. */
  hide: string[];
  /** No agent will start in it, so a `self` that is no repository yet, or has no tag yet, is only warned of. */
  preview?: boolean;
}

const built = new Map<string, Promise<Workdir>>();

/** Builds the tree that an agent starts in. Arms that ask for the same one share it. */
export async function buildWorkdir(spec: WorkdirSpec, origin: WorkdirOrigin): Promise<Workdir> {
  const { workdir: checked } = parseWith(z.object({ workdir: specSchema }), { workdir: spec }, origin.source);
  const key = JSON.stringify([checked, origin]);
  const workdir = built.get(key) ?? import('./assemble.ts').then(({ assemble }) => assemble(checked, origin));
  built.set(key, workdir);
  return workdir;
}
