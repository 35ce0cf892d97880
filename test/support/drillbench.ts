import { fileURLToPath } from 'node:url';
import { execa } from 'execa';

export const repoRoot = fileURLToPath(new URL('../..', import.meta.url));

const KEPT =
  /^(PATH|HOME|TMPDIR|XDG_\w+|DOCKER_\w+|DRILLBENCH_\w+|NODE_EXTRA_CA_CERTS|SSL_\w+|npm_config_\w+|\w+_proxy)$/i;

/** This shell's variables, without its credentials. */
export function drillbenchEnv() {
  const kept = Object.entries(process.env).filter(([name]) => KEPT.test(name));
  return { ...Object.fromEntries(kept), DRILLBENCH_NO_DOTENV: '1' };
}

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
