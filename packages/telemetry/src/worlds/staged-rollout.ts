import type { Random } from '#core';
import type { LogStream } from '../scenario/activity.ts';
import type { Pod } from '../scenario/world.ts';
import { type Cluster, type PodOptions, podName } from './cluster.ts';

/** A service part of the way, or all the way, through a rollout. */
export interface StagedRollout {
  old: string;
  version: string;
  /** The old pods, and then the new. */
  pods: Pod[];
  /** The names of the new pods. */
  added: string[];
  /** A `deployment.rollout` line from each new pod, and one that says whether the rollout paused or is complete. */
  logs: LogStream[];
}

/** Gives a service `count` pods, and moves one of them to a new version at each of the minutes in `at`. */
export function stagedRollout(
  random: Random,
  home: Cluster,
  { service, count, at, ...options }: PodOptions & { service: string; count: number; at: number[] },
): StagedRollout {
  const [major, minor] = [random.int(1, 4), random.int(10, 60)];
  const [old, version] = [`${major}.${minor}.${random.int(0, 4)}`, `${major}.${minor + 1}.0`];
  const { pods, added } = home.rollOut(home.pods(service, count, { ...options, version: old }), { version, at });
  const announce = (from: number, speakers: Pod[], body: string): LogStream => ({
    service,
    where: { 'k8s.pod.name': speakers.map(podName) },
    from,
    to: Math.min(0, from + 0.05),
    count: 1,
    lines: [{ event: 'deployment.rollout', body }],
  });
  const steps = added.map((pod, i) =>
    announce(
      pod.from ?? 0,
      [pod],
      `pod {k8s.pod.name} is ready on ${version}, replacing ${old} (${i + 1} of ${count})`,
    ),
  );
  const outcome = `rollout of ${version} ${at.length < count ? 'paused' : 'complete'} at ${at.length} of ${count} pods`;
  return {
    old,
    version,
    pods,
    added: added.map(podName),
    logs: [...steps, announce(Math.max(...at) + 0.5, added, outcome)],
  };
}
