import { Duplex, PassThrough, Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import type Docker from 'dockerode';
import { z } from 'zod';
import { messageOf } from '#core';
import { type Carrier, keepTail } from '../session/carrier.ts';
import { dial, inTime, removeContainer, tolerate } from './daemon.ts';

const eventSchema = z.object({
  Action: z.string(),
  Actor: z.object({ Attributes: z.object({ exitCode: z.coerce.number().optional() }) }),
});

/** Starts a container with the relay on its stdio. When the attachment breaks the relay exits, and the daemon removes it. */
export async function startContainer(docker: Docker, options: Docker.ContainerCreateOptions): Promise<Carrier> {
  const creation = docker.createContainer({
    ...options,
    OpenStdin: true,
    StdinOnce: true,
    AttachStdin: true,
    AttachStdout: true,
    AttachStderr: true,
    Tty: false,
    HostConfig: { ...options.HostConfig, AutoRemove: true, LogConfig: { Type: 'none', Config: {} } },
  });
  const container = await inTime(creation).catch((error) => {
    // The daemon's own refusals keep their status. A system error, such as ECONNREFUSED, would not say whose it is.
    throw Object(error).syscall ? new Error(`the Docker daemon stopped answering (${messageOf(error)})`) : error;
  });
  const [stdout, stderr] = [new PassThrough(), new PassThrough()];
  let socket: Duplex | undefined;
  const stop = async (): Promise<void> => {
    try {
      await removeContainer(container);
    } finally {
      socket?.destroy();
    }
  };
  try {
    socket = await inTime(attach(docker, container.id));
    docker.modem.demuxStream(socket, stdout, stderr);
    for (const event of ['end', 'close', 'error']) socket.on(event, () => stdout.end());
    await inTime(container.start());
  } catch (error) {
    await stop().catch(() => {});
    throw error;
  }
  return {
    toRelay: socket,
    fromRelay: stdout,
    complaints: keepTail(stderr),
    exitCode: () => exitCode(docker, container),
    stop,
  };
}

/** The container's stdin, and its stdout and stderr in one stream. */
export async function attach(docker: Docker, id: string): Promise<Duplex> {
  // dockerode's attach() repeats its options as a request body, which can arrive on the container's stdin.
  const options = { stream: true, stdin: true, stdout: true, stderr: true };
  const request = { method: 'POST', path: `/containers/${id}/attach?`, isStream: true, hijack: true, openStdin: true };
  const socket = await dial(docker, { ...request, options, file: Buffer.alloc(0) });
  if (socket instanceof Duplex) return socket;
  throw new Error('Docker did not attach to the container');
}

/** Exit codes cannot tell a relay that the agent killed from one that the daemon did, but the daemon's events can. */
async function exitCode(docker: Docker, container: Docker.Container): Promise<number> {
  const events = await inTime(finalEvents(docker, container)).catch((error) => {
    throw new Error(`the Docker daemon stopped answering (${messageOf(error)})`);
  });
  if (events.some(({ Action }) => Action === 'kill')) throw new Error('its container was stopped from outside');
  const code = events.find(({ Action }) => Action === 'die')?.Actor.Attributes.exitCode;
  if (code === undefined) throw new Error('the Docker daemon has no record of how its container ended');
  return code;
}

async function finalEvents(docker: Docker, container: Docker.Container): Promise<z.infer<typeof eventSchema>[]> {
  await container.wait({ condition: 'removed' }).catch(tolerate(404));
  // The daemon's clock may not be ours, and a time in its future would make it wait.
  const { SystemTime } = await docker.info();
  const until = (Date.parse(SystemTime) + 1) / 1000;
  const events = await docker.getEvents({ since: 1, until, filters: { container: [container.id] } });
  const lines = (await text(Readable.from(events))).split('\n').filter(Boolean);
  return lines.map((line) => eventSchema.parse(JSON.parse(line)));
}
