import { mkdir, readFile, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import {
  type Gateway,
  listFiles,
  type PlannedTrial,
  type Project,
  type Sandbox,
  type SandboxView,
  startingFiles,
  startSandbox,
} from '#core';
import { readySandboxes, type SandboxFlags } from '../batch/trial-services.ts';

/** Puts what an agent would find in a folder of the person's own. Files for its home folder go under `.home`. */
export async function writeStartingFiles(folder: string, trial: PlannedTrial, project: Project): Promise<void> {
  await mkdir(folder, { recursive: true });
  for (const { path, content, executable } of await startingFiles(trial, project)) {
    const target = join(folder, path.replace(/^~\//, '.home/'));
    await mkdir(dirname(target), { recursive: true });
    await writeFile(target, content, { mode: executable ? 0o755 : 0o644 });
  }
}

interface Served {
  folder: string;
  trial: PlannedTrial;
  project: Project;
  gateway: Gateway;
  flags: Pick<SandboxFlags, 'sandbox'>;
  signal: AbortSignal;
}

async function startWithCopy({ folder, trial, project, gateway, flags, signal }: Served): Promise<Sandbox> {
  const files = await Promise.all(
    (await listFiles(folder)).map(async (path) => ({
      path: path.replace(/^\.home\//, '~/'),
      content: await readFile(join(folder, path)),
      executable: ((await stat(join(folder, path))).mode & 0o111) !== 0,
    })),
  );
  const sandboxes = await readySandboxes([trial], flags, signal);
  const sandbox = await startSandbox(trial, { sandboxes, signal }, project, gateway);
  await sandbox.writeFiles(files);
  return sandbox;
}

/** A sandbox that holds a copy of the folder, started only if the scorer asks for one. */
export function sandboxOnDemand(served: Served): SandboxView & AsyncDisposable {
  let started: Promise<Sandbox> | undefined;
  const sandbox = (): Promise<Sandbox> => (started ??= startWithCopy(served));
  return {
    workspace: '.',
    exec: async (command, options) => (await sandbox()).exec(command, options),
    readFile: async (path) => (await sandbox()).readFile(path),
    [Symbol.asyncDispose]: async () => (await started?.catch(() => undefined))?.[Symbol.asyncDispose](),
  };
}
