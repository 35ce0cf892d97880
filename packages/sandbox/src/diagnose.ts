import { messageOf } from '#core';
import { probe, REMEDIES } from './choose.ts';

/** One line of `drillbench doctor`. A `warning` is something that a run can do without. */
export interface SandboxDiagnosis {
  name: string;
  status: 'ok' | 'warning' | 'problem';
  detail: string;
  remedy?: string;
}

/** Looks at each kind of sandbox, the image and leftovers. It downloads, builds and removes nothing. */
export async function diagnoseSandboxes(): Promise<SandboxDiagnosis[]> {
  const [docker, bubblewrap] = await Promise.all([diagnoseDocker(), diagnoseBubblewrap()]);
  const found = [...docker, ...bubblewrap];
  if (docker[0]?.status === 'ok' || bubblewrap[0]?.status === 'ok') return found;
  const remedy = `${REMEDIES.docker}; or, ${REMEDIES.bubblewrap}`;
  return [...found, { name: 'sandbox', status: 'problem', detail: 'there is none, so only baselines can run', remedy }];
}

async function diagnoseBubblewrap(): Promise<SandboxDiagnosis[]> {
  const found = await probe('bubblewrap');
  const name = 'bubblewrap';
  if ('problem' in found) return [{ name, status: 'warning', detail: found.problem, remedy: REMEDIES.bubblewrap }];
  const works: SandboxDiagnosis = { name, status: 'ok', detail: 'it starts a sandbox' };
  if (process.getuid?.() !== 0) return [works];
  const remedy = 'run as an ordinary user, or use Docker, for an agent that you do not trust';
  return [works, { name: 'user', status: 'warning', detail: 'bubblewrap is weaker when root starts it', remedy }];
}

async function diagnoseDocker(): Promise<SandboxDiagnosis[]> {
  const { connect } = await import('./docker/daemon.ts');
  const { baseImageName, inspectImage } = await import('./docker/image.ts');
  const { findOrphans, listImages } = await import('./docker/leftovers.ts');
  try {
    const { docker, version, platform, unenforced } = await connect();
    const base = baseImageName();
    const found: SandboxDiagnosis[] = [{ name: 'docker', status: 'ok', detail: `${version} on ${platform.arch}` }];
    const warn = (name: string, detail: string, remedy: string) =>
      found.push({ name, status: 'warning', detail, remedy });
    if (unenforced.length > 0) {
      warn('limits', `Docker cannot limit ${unenforced.join(', ')}`, 'use a daemon with those cgroup controllers');
    }
    if (await inspectImage(docker, base)) {
      const detail = `${base} is present, and ${(await listImages(docker)).length} sandbox layers are built`;
      found.push({ name: 'image', status: 'ok', detail });
    } else {
      warn('image', `${base} will be pulled on first use`, `run docker pull ${base}, or set DRILLBENCH_BASE_IMAGE`);
    }
    const orphans = await findOrphans(docker);
    if (orphans.length > 0) warn('leftovers', `${orphans.length} containers of dead runs`, 'run drillbench clean');
    return found;
  } catch (error) {
    return [{ name: 'docker', status: 'warning', detail: messageOf(error), remedy: REMEDIES.docker }];
  }
}
