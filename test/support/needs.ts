import { spawnSync } from 'node:child_process';

const works = (command, ...args) => spawnSync(command, args, { stdio: 'ignore', timeout: 60_000 }).status === 0;

const PROBES = {
  bubblewrap: () => works('bwrap', '--unshare-all', '--ro-bind', '/', '/', 'true'),
  docker: () => works('docker', 'info'),
};

const found = new Map();

/**
 * Whether a test's program is on this machine: `describe.runIf(has('docker'))`. A missing one is announced, and in CI
 * it is a failure, unless `.ci/run` found that the kernel refuses a Docker daemon.
 */
export function has(program, probe = PROBES[program] ?? (() => works('sh', '-c', `command -v ${program}`))) {
  if (!found.has(program)) {
    const present = probe();
    const excused = program === 'docker' && process.env.DRILLBENCH_CI_NO_DOCKER;
    if (!present && process.env.CI && !excused) throw new Error(`${program} is missing, and CI may not skip tests`);
    if (!present) console.warn(`Skipping the tests that need ${program}, which is not available on this machine.`);
    found.set(program, present);
  }
  return found.get(program);
}
