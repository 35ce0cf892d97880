import type { LogStream } from '../scenario/activity.ts';
import type { LogLine, Service } from '../scenario/world.ts';
import type { Cluster } from './cluster.ts';

const ROLLOUT_MINUTES = 1;

/** One log line, written within a few seconds of a minute, at every volume. */
export function announce(service: string, minute: number, line: LogLine): LogStream {
  return { service, from: minute, to: minute + 0.05, count: 1, lines: [line] };
}

export interface Release {
  service: string;
  version: string;
  /** The line that says it began. Add it to the scenario's `logs`. */
  log: LogStream;
}

/** Replaces a service's pods, in place, with the next minor version over one minute. Make earlier releases first. */
export function release(home: Cluster, services: Record<string, Service>, service: string, minute: number): Release {
  const target = services[service];
  if (!target) throw new Error(`this world has no service "${service}"`);
  const running = target.pods.filter(({ to }) => to === undefined);
  const old = running[0]?.resource['service.version'] ?? '1.0.0';
  const version = old.replace(/(\d+)\.\d+$/, (_, minor) => `${Number(minor) + 1}.0`);
  const at = running.map((_, i) => minute + (ROLLOUT_MINUTES * i) / running.length);
  target.pods = [
    ...target.pods.filter((pod) => !running.includes(pod)),
    ...home.rollOut(running, { version, at }).pods,
  ];
  const body = `rolling out ${service} ${version} in place of ${old}`;
  return { service, version, log: announce(service, minute, { event: 'deployment.rollout', body }) };
}
