import { hostname } from 'node:os';
import Docker from 'dockerode';
import { z } from 'zod';
import { cacheDir, fingerprint, messageOf, type Platform } from '#core';
import { platformOf } from '../tools/node-tool.ts';
import { currentContext } from './context.ts';

const CONNECT_TIMEOUT_MS = 15_000;
const PATIENCE_MS = 60_000;

export const LABEL = {
  host: 'drillbench.host',
  pid: 'drillbench.pid',
  cache: 'drillbench.cache',
  source: 'drillbench.source',
} as const;

export interface Daemon {
  docker: Docker;
  version: string;
  platform: Platform;
  cpus: number;
  /** The limits that this daemon's kernel cannot enforce, as with rootless Docker on cgroup v1. */
  unenforced: string[];
}

const infoSchema = z.object({
  ServerVersion: z.string(),
  OSType: z.string(),
  Architecture: z.string(),
  NCPU: z.number(),
  MemoryLimit: z.boolean().optional(),
  PidsLimit: z.boolean().optional(),
  CpuCfsQuota: z.boolean().optional(),
});

/** Reaches the daemon that DOCKER_HOST or the current Docker context names, or else the local one. */
export async function connect(): Promise<Daemon> {
  const context = await currentContext();
  const docker = new Docker(context?.options);
  const request = { abortSignal: AbortSignal.timeout(CONNECT_TIMEOUT_MS) };
  const answer = await dial(docker, { method: 'GET', path: '/info', ...request }).catch((error) => {
    throw context ? new Error(`the Docker context "${context.name}" gave ${messageOf(error)}`) : error;
  });
  const info = infoSchema.parse(answer);
  const limits = { memory: info.MemoryLimit, pids: info.PidsLimit, cpus: info.CpuCfsQuota };
  return {
    docker,
    version: info.ServerVersion,
    platform: platformOf(info.OSType, info.Architecture),
    cpus: info.NCPU,
    unenforced: Object.entries(limits).flatMap(([name, enforced]) => (enforced ? [] : name)),
  };
}

/** For a request that should be quick, so that a frozen daemon is an error and not a hang. */
export function inTime<T>(work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error('no answer from Docker for a minute')), PATIENCE_MS);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** A request that dockerode's own methods cannot make. */
export function dial(docker: Docker, request: Parameters<Docker['modem']['dial']>[0]): Promise<unknown> {
  return new Promise((resolve, reject) => {
    docker.modem.dial({ statusCodes: { 200: true }, ...request }, (error, result) =>
      error ? reject(error) : resolve(result),
    );
  });
}

/** What goes on everything we make, so that leftovers can be told from the work of a live run or another machine. */
export function ownLabels(): Record<string, string> {
  return {
    [LABEL.host]: hostname(),
    [LABEL.pid]: `${process.pid}`,
    [LABEL.cache]: fingerprint([hostname(), cacheDir()]),
  };
}

/** A filter for what carries the same value of this label as we would give it. */
export const sharing = (label: string): { label: string[] } => ({ label: [`${label}=${ownLabels()[label]}`] });

/** A rejection handler that lets these HTTP statuses pass. */
export function tolerate(...statuses: number[]): (error: unknown) => undefined {
  return (error) => {
    if (error instanceof Error && 'statusCode' in error && statuses.includes(Number(error.statusCode)))
      return undefined;
    throw error;
  };
}

/** Removes a container, running or not, and waits until it is gone. */
export async function removeContainer(container: Docker.Container): Promise<void> {
  const removal = container.remove({ force: true, v: true }).catch(async (error) => {
    tolerate(404, 409)(error);
    await container.wait({ condition: 'removed' }).catch(tolerate(404));
  });
  await inTime(removal);
}

/** A container for building or copying, removed by `await using`. */
export async function helperContainer(
  docker: Docker,
  options: Docker.ContainerCreateOptions,
): Promise<{ container: Docker.Container } & AsyncDisposable> {
  const creation = docker.createContainer({
    User: '0:0',
    Entrypoint: ['/bin/sh', '-c'],
    Cmd: ['true'],
    Labels: ownLabels(),
    ...options,
    HostConfig: { NetworkMode: 'none', ...options.HostConfig },
  });
  const container = await inTime(creation);
  return { container, [Symbol.asyncDispose]: () => removeContainer(container) };
}
