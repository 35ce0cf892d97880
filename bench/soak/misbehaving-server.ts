import { once } from 'node:events';
import { createServer, type RequestListener, type ServerResponse } from 'node:http';
import { z } from 'zod';

const USAGE = { input_tokens: 7, output_tokens: 1 };
const frame = (event: { type: string; [field: string]: unknown }): string =>
  `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`;
const OPENING = frame({ type: 'message_start', message: { usage: USAGE } }) + frame({ type: 'content_block_start' });
const DAEMON = { ServerVersion: '27.0.0', OSType: 'linux', Architecture: 'x86_64', NCPU: 2 };
const FILLER = Buffer.alloc(2 ** 20, 'x');

const streaming = (response: ServerResponse): ServerResponse =>
  response.writeHead(200, { 'content-type': 'text/event-stream' });

function withoutEnd(response: ServerResponse): void {
  response.write(FILLER, (error) => error || withoutEnd(response));
}

const ANSWERS: Record<string, (response: ServerResponse) => unknown> = {
  whole: (response) => response.end(JSON.stringify({ content: [], usage: USAGE })),
  stream: (response) => streaming(response).end(OPENING + frame({ type: 'message_stop' })),
  unfinished: (response) => streaming(response).write(OPENING),
  cut: (response) => streaming(response).write(OPENING, () => response.socket?.end()),
  endless: withoutEnd,
  'busy-for-100': (response) => response.writeHead(429, { 'retry-after': '100' }).end('{}'),
};

type Served = { url: string } & Disposable;

async function serve(listener: RequestListener): Promise<Served> {
  const server = createServer({ requestTimeout: 0 }, listener);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = z.object({ port: z.number() }).parse(server.address());
  return { url: `http://127.0.0.1:${port}`, [Symbol.dispose]: () => server.close().closeAllConnections() };
}

/** A stand-in for a model provider. The start of a path says how it answers, and any other gets silence. */
export function misbehavingServer(): Promise<Served> {
  const asked = new Set<string>();
  return serve(({ url: path = '', headers }, response) => {
    const [, how = '', later = ''] = path.split('/');
    const isCheck = path.endsWith('/models') || headers['x-drillbench-preflight'] !== undefined;
    if (isCheck && how !== 'unlisted') return void ANSWERS.whole?.(response);
    ANSWERS[how === 'silent-once' && asked.has(path) ? later : how]?.(response);
    asked.add(path);
  });
}

/** A stand-in for a Docker daemon that says what it is, and then nothing. */
export function frozenDaemon(): Promise<Served> {
  return serve(({ url }, response) => url === '/info' && response.end(JSON.stringify(DAEMON)));
}
