import { ConfigError, messageOf, type SandboxBackend, type SandboxKind } from '#core';
import type { Launcher } from './backends/launcher.ts';

export const REMEDIES = {
  docker: 'install and start Docker, or point DOCKER_HOST at a daemon',
  bubblewrap: 'on Linux, install bubblewrap 0.7 or later (apt-get install bubblewrap) and allow user namespaces',
};

type Availability = { launcher: Launcher } | { problem: string };

/** Tries a kind of sandbox on this machine. Its code is loaded only now, because listing evals needs none of it. */
export async function probe(kind: SandboxKind): Promise<Availability> {
  if (kind === 'none') return { launcher: (await import('./backends/plain.ts')).plainLauncher };
  if (kind === 'docker') {
    const { connect } = await import('./docker/daemon.ts');
    const { dockerLauncher } = await import('./docker/launcher.ts');
    return connect().then(
      (daemon) => ({ launcher: dockerLauncher(daemon) }),
      (error) => ({ problem: messageOf(error) }),
    );
  }
  const { bubblewrapLauncher, bubblewrapProblem } = await import('./backends/bubblewrap.ts');
  const problem = await bubblewrapProblem();
  return problem === undefined ? { launcher: bubblewrapLauncher } : { problem };
}

async function firstAvailable(kinds: SandboxKind[]): Promise<SandboxBackend> {
  const { createBackend } = await import('./backends/create-backend.ts');
  const problems: string[] = [];
  for (const kind of kinds) {
    const found = await probe(kind);
    if ('launcher' in found) return createBackend(kind, found.launcher);
    if (kind !== 'none') problems.push(`--sandbox ${kind} cannot be used: ${found.problem}; ${REMEDIES[kind]}`);
  }
  throw new ConfigError(problems);
}

/** The sandbox for agents: the one that is wanted, or else Docker, bubblewrap or a plain process, in that order. */
export function chooseSandbox(wanted?: SandboxKind): Promise<SandboxBackend> {
  return firstAvailable(wanted ? [wanted] : ['docker', 'bubblewrap', 'none']);
}

/** The backend for providers' jails. bubblewrap comes first, because it mounts data that Docker has to copy. */
export function chooseJail(): Promise<SandboxBackend> {
  return firstAvailable(['bubblewrap', 'docker', 'none']);
}
