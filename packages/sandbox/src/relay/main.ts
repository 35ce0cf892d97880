// The main process of every sandbox and jail. It is bundled alone, and imports little because each trial waits for it.
import { once } from 'node:events';
import { createServer } from 'node:net';
import type { Channel } from './channel.ts';
import { readFile, removeFolder, writeFiles } from './files.ts';
import { Link, MAX_PEER_CHANNELS } from './link.ts';
import { killEveryGroup, signalGroup, startProcess } from './processes.ts';
import { type RelaySettings, type Request, readLines } from './protocol.ts';
import { watchLimits } from './watch-limits.ts';

// An agent that tidies up with `pkill node` should not end its own sandbox by accident.
process.title = 'sandbox-relay';

let settings: RelaySettings = { workspace: '/', home: '/', env: {} };
let control: Channel | undefined;
const running = new Map<number, number>();

const link = new Link({
  side: 'relay',
  input: process.stdin,
  output: process.stdout,
  onChannel(channel) {
    if (control) return;
    control = channel;
    readLines(channel, (line) => {
      const request: Request = JSON.parse(line);
      handle(request).catch((error) =>
        reply({ id: request.id, error: error.message.slice(0, 2000), code: error.code }),
      );
    });
  },
  // Input ends when the host closes it or dies, even by `kill -9`. Garbled input can only come from inside.
  onClose: (cause) => (cause === 'ended' ? process.exit(0) : process.kill(process.pid, 'SIGKILL')),
});

process.on('exit', () => {
  killEveryGroup();
  if (settings.hostFolder) removeFolder(settings.hostFolder);
});

function reply(message: { id: number; pid?: number; exitCode?: number; error?: string; code?: string }): void {
  control?.write(`${JSON.stringify(message)}\n`);
}

function channel(id: number): Channel {
  const found = link.find(id);
  if (!found) throw new Error(`channel ${id} is closed`);
  return found;
}

async function handle(request: Request): Promise<void> {
  const { id } = request;
  if (request.op === 'spawn') return spawn(request);
  if (request.op === 'setup') {
    settings = request.settings;
    if (settings.watch) watchLimits(settings.watch);
    if (settings.doorPort !== undefined) await openDoor(settings.doorPort);
  } else if (request.op === 'kill') {
    const pid = running.get(request.target);
    if (pid !== undefined) signalGroup(pid, 'SIGKILL');
  } else if (request.op === 'write') {
    writeFiles(settings, request.files, Buffer.concat(await channel(request.content).toArray()));
  } else if (request.op === 'read') {
    channel(request.content).end(readFile(settings, request.path, request.maxBytes));
  }
  reply({ id });
}

function spawn({ id, argv, env, stdio, stderr }: Extract<Request, { op: 'spawn' }>): void {
  const pid = startProcess({
    argv,
    cwd: settings.workspace,
    pipeFolder: settings.pipeFolder,
    env: { ...settings.env, ...env },
    stdio: channel(stdio),
    stderr: channel(stderr),
    onExit(exitCode) {
      running.delete(id);
      reply({ id, exitCode });
    },
  });
  if (pid === undefined) return;
  running.set(id, pid);
  reply({ id, pid });
}

async function openDoor(port: number): Promise<void> {
  const server = createServer({ allowHalfOpen: true, noDelay: true }, (socket) => {
    const toHost = link.open();
    socket.pipe(toHost).pipe(socket);
    socket
      .on('error', () => {})
      .on('close', (failed) => (failed ? toHost.destroy() : toHost.end(() => toHost.destroy())));
    toHost.on('close', () => socket.destroySoon());
  });
  server.maxConnections = MAX_PEER_CHANNELS;
  try {
    await once(server.listen(port, '127.0.0.1'), 'listening');
  } catch (error) {
    // A plain process shares the host's loopback, where the gateway itself already answers on this port.
    if (!settings.hostFolder || !String(error).includes('EADDRINUSE')) throw error;
  }
}
