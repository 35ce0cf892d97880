// Runs in the sandbox. It starts the workspace's app as `npm start` would, without the time that npm takes to load.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, openSync, readFileSync, rmSync } from 'node:fs';
import { request } from 'node:http';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { AppAnswers, AppRequest } from './handler-app.ts';

const START_MS = 15_000;
const ANSWER_MS = 5000;

async function freePort(): Promise<number> {
  const server = createServer().listen(0);
  await once(server, 'listening');
  const { port } = Object(server.address());
  await once(server.close(), 'close');
  return port;
}

function isOpen(port: number): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = connect(port, 'localhost', () => resolve(Boolean(socket.destroy())));
    socket.on('error', () => resolve(false));
  });
}

function statusOf(port: number, { path, headers, body }: AppRequest): Promise<number> {
  const sized = { ...headers, 'content-length': Buffer.byteLength(body) };
  const options = { port, path, method: 'POST', headers: sized, agent: false, signal: AbortSignal.timeout(ANSWER_MS) };
  return new Promise((resolve) => {
    request(options, (response) => resolve(response.resume().statusCode ?? 0))
      .on('error', () => resolve(0))
      .end(body);
  });
}

const job: { requests?: AppRequest[]; port?: number } = JSON.parse(process.env.DRIVER_JOB ?? '{}');
const port = job.port ?? (await freePort());
const scratch = mkdtempSync(join(tmpdir(), 'app-'));
const log = openSync(join(scratch, 'log'), 'w');
const command = JSON.parse(readFileSync('package.json', 'utf8')).scripts?.start ?? 'node server.js';
const env = { ...process.env, PORT: String(port), PATH: `node_modules/.bin:${process.env.PATH}` };
// An app that is left running stays in this process group, and so ends with the sandbox.
const app = spawn(command, { shell: true, env, detached: job.requests !== undefined, stdio: ['ignore', log, log] });

const deadline = Date.now() + START_MS;
while (!(await isOpen(port)) && app.exitCode === null && Date.now() < deadline) await sleep(5);
const statuses: number[] = [];
for (const each of job.requests ?? []) statuses.push(await statusOf(port, each));
if (job.requests && app.pid && app.exitCode === null && app.signalCode === null) {
  try {
    process.kill(-app.pid, 'SIGKILL');
  } catch {
    // It crashed on the last request, and its exit has not been reported yet.
  }
}

const answers: AppAnswers = { statuses, output: readFileSync(join(scratch, 'log'), 'utf8').slice(-500) };
rmSync(scratch, { recursive: true });
process.stdout.write(JSON.stringify(answers), () => process.exit(0));
