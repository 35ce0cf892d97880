import { join } from 'node:path';
import { execa } from 'execa';
import { drillbenchEnv } from '../../test/support/keyless-env.ts';
import { BIN, scratchRoot } from '../command.ts';
import { usageOf } from '../usage.ts';
import { addCost, type Costs } from './_growth.ts';

/** A scratch root, in which commands are run and timed. */
export interface Folder extends AsyncDisposable {
  path: string;
  /** It throws unless the command exits 0. */
  run(args: string[]): Promise<unknown>;
  /** Starts a command that serves until it is stopped, and resolves with the first group of the line that it prints. */
  serve(args: string[], ready: RegExp): Promise<{ found: string } & AsyncDisposable>;
  /** Notes the CPU time of the processes that `work` starts or keeps busy. */
  time(name: string, work: () => Promise<unknown>): Promise<void>;
}

export async function openFolder(
  costs: Costs,
  files: Record<string, string> = {},
  variables: Record<string, string> = {},
): Promise<Folder> {
  const root = await scratchRoot(files);
  // `clean` must find none of the user's caches and images.
  const own = { DRILLBENCH_CACHE_DIR: join(root.path, '.cache'), DOCKER_HOST: `unix://${root.path}/no-daemon` };
  const env = { ...drillbenchEnv(), ...own, ...variables };
  const node = execa({ cwd: root.path, env, extendEnv: false, stdin: 'ignore' });
  return {
    ...root,
    run: (args) => node(process.execPath, [BIN, ...args], { stdout: 'ignore' }),
    async serve(args, ready) {
      const command = node({ all: true, reject: false })(process.execPath, [BIN, ...args]);
      const found = await new Promise<string>((resolve, reject) => {
        let printed = '';
        command.all.on('data', (chunk) => {
          printed += chunk;
          const match = ready.exec(printed);
          if (match) resolve(match[1] ?? '');
        });
        command.then(() => reject(new Error(`${args[0]} ended before it served:\n${printed}`)));
      });
      return { found, [Symbol.asyncDispose]: async () => void (command.kill() && (await command)) };
    },
    async time(name, work) {
      const { childCpuMs, peakMemoryMb } = await usageOf(work);
      addCost(costs, name, { cpuMs: childCpuMs, peakMemoryMb });
    },
  };
}
