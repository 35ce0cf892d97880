import { bundleProgram, modulePath, type SandboxView } from '#core';
import type { SeedContext } from '../seed/define-seed.ts';

/** A request to make of the app. */
export interface AppRequest {
  path: string;
  headers: Record<string, string>;
  body: string;
}

/** What the app answered to each request, with 0 for no answer, and the end of what it printed. */
export interface AppAnswers {
  statuses: number[];
  output: string;
}

/** Writes a small service into the workspace. It takes any JSON that is posted to `path`, and needs no package. */
export function addHandlerApp(seed: SeedContext, app: { name: string; path: string; port: number }): void {
  const manifest = { name: app.name, private: true, type: 'module', scripts: { start: 'node server.js' } };
  seed.file('package.json', `${JSON.stringify(manifest, null, 2)}\n`);
  seed.file(
    'server.js',
    `import { createServer } from 'node:http';

const port = Number(process.env.PORT ?? ${app.port});

async function readJson(request) {
  const chunks = [];
  for await (const chunk of request) chunks.push(chunk);
  return JSON.parse(Buffer.concat(chunks));
}

createServer(async (request, response) => {
  if (request.method !== 'POST' || request.url.split('?')[0] !== '${app.path}') {
    return response.writeHead(404).end();
  }
  try {
    const event = await readJson(request);
    console.log('handling', event.type);
    response.writeHead(200).end('${app.name} took it');
  } catch {
    response.writeHead(400).end();
  }
}).listen(port, () => console.log('listening on', port));
`,
  );
}

async function runDriver(sandbox: SandboxView, job: { requests?: AppRequest[]; port?: number }): Promise<AppAnswers> {
  const program = await bundleProgram({ entry: modulePath(import.meta.url, './handler-driver') });
  const env = { DRIVER_PROGRAM: program, DRIVER_JOB: JSON.stringify(job) };
  const { ok, stdout, stderr } = await sandbox.exec('node --input-type=module -e "$DRIVER_PROGRAM"', { env });
  return ok ? JSON.parse(stdout) : { statuses: [], output: stderr.slice(-500) };
}

/** Runs the workspace's `start` script on a free port, makes each request in turn, and stops it again. */
export function askApp(sandbox: SandboxView, requests: AppRequest[]): Promise<AppAnswers> {
  return runDriver(sandbox, { requests });
}

/** Runs the workspace's `start` script, unless the port answers already, and leaves it running. */
export async function startApp(sandbox: SandboxView, port: number): Promise<void> {
  await runDriver(sandbox, { port });
}
