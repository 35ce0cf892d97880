import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import { drillbenchEnv } from './keyless-env.ts';

export const repoRoot = fileURLToPath(new URL('../..', import.meta.url));

export { drillbenchEnv };

/** Runs the real command with none of this shell's credentials. It resolves whatever the exit code. */
export function drillbench(args, { env = {}, ...options } = {}) {
  return execa(process.execPath, [`${repoRoot}bin/drillbench.js`, ...args], {
    reject: false,
    extendEnv: false,
    env: { ...drillbenchEnv(), ...env },
    ...options,
  });
}

/** The same with `--json`, adding the parsed document as `json`. */
export async function drillbenchJson(args, options) {
  const result = await drillbench([...args, '--json'], options);
  if (result.stdout === '') throw new Error(`drillbench ${args.join(' ')} printed no JSON:\n${result.stderr}`);
  return { ...result, json: JSON.parse(result.stdout) };
}
