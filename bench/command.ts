import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import { z } from 'zod';

export const BIN = fileURLToPath(new URL('../bin/drillbench.js', import.meta.url));

const stage = z.number().nullable();
const batchSchema = z.object({
  trials: z.array(
    z.object({
      status: z.string(),
      timings: z.object({ setupMs: stage, agentMs: stage, scoringMs: stage, teardownMs: stage }),
    }),
  ),
});

/** A temporary folder that holds these files. */
export async function scratchRoot(files: Record<string, string> = {}): Promise<{ path: string } & AsyncDisposable> {
  const path = await mkdtemp(join(tmpdir(), 'drillbench-bench-'));
  for (const [name, text] of Object.entries(files)) {
    await mkdir(dirname(join(path, name)), { recursive: true });
    await writeFile(join(path, name), text, { mode: text.startsWith('#!') ? 0o755 : 0o644 });
  }
  return { path, [Symbol.asyncDispose]: () => rm(path, { recursive: true, force: true }) };
}

/** Runs `drillbench eval` in a folder, and returns its trials. It throws if any is an error, or was skipped. */
export async function runEval(
  cwd: string,
  args: string[],
  env: Record<string, string> = {},
): Promise<z.infer<typeof batchSchema>['trials']> {
  const { stdout } = await execa(process.execPath, [BIN, 'eval', ...args, '--json'], { cwd, env });
  const { trials } = batchSchema.parse(JSON.parse(stdout));
  if (trials.some(({ status }) => status === 'skipped')) throw new Error(`eval ${args.join(' ')} skipped a trial`);
  return trials;
}
