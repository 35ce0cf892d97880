import type { IncomingMessage } from 'node:http';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { type CallContext, type HttpCall, messageOf, type Project, ProjectFault, redactingStream } from '#core';
import { decoded, readableOf } from './decoded.ts';
import { type Exchange, Refusal } from './exchange.ts';
import { newCallId } from './journal.ts';
import { MAX_LOGGED_BODY_CHARS, MAX_LOGGED_CHARS } from './limits.ts';
import type { Handshake } from './listener.ts';
import { mask } from './mask.ts';
import type { Trial } from './trial.ts';

/** The status of a call whose caller left before it was answered, as nginx logs it. */
const UNANSWERED = 499;

export interface ProjectCaller {
  origin: string;
  inside: boolean;
  /** The MCP servers that run on the host, whose own requests to the project belong to the call they are serving. */
  hostServers: ReadonlySet<string>;
}

export function beginHttpCall(trial: Trial, target: HttpCall['target'], request: IncomingMessage): HttpCall {
  const { journal } = trial;
  const url = journal.clip(request.url ?? '/', MAX_LOGGED_BODY_CHARS);
  const method = request.method ?? 'GET';
  return journal.begin(journal.httpCalls, (timed) => ({
    ...timed,
    target,
    method,
    url,
    status: UNANSWERED,
    queries: [],
  }));
}

/** Answers a request with the project's routes, and logs it when it came from the sandbox. */
export async function serveProject(
  trial: Trial,
  project: Project | undefined,
  exchange: Exchange,
  caller: ProjectCaller,
): Promise<void> {
  const { journal } = trial;
  const call = caller.inside ? beginHttpCall(trial, 'project', exchange.request) : undefined;
  const entry = call ?? journal.soleRunningCall(caller.hostServers) ?? { id: '', queries: [] };
  const context = journal.contextFor(entry, caller.inside, exchange.signal, call?.id ?? newCallId());
  try {
    const body = await exchange.body();
    if (call && body.length > 0) {
      call.body = journal.clip(body.toString('utf8', 0, 4 * MAX_LOGGED_CHARS), MAX_LOGGED_BODY_CHARS);
    }
    const request = toRequest(exchange, caller.origin, body);
    const accepted = request.headers.get('accept-encoding');
    if (caller.inside && accepted) request.headers.set('accept-encoding', readableOf(accepted));
    const answer = await route(trial, project, request, context);
    if (call) call.status = answer.status;
    await (caller.inside ? sendMasked : send)(answer, exchange);
  } catch (error) {
    if (call && error instanceof Refusal) call.status = error.status;
    if (error instanceof ProjectFault) trial.end({ reason: 'fault', message: error.message });
    throw error;
  } finally {
    if (call) journal.end(call);
  }
}

async function route(trial: Trial, project: Project | undefined, request: Request, call: CallContext) {
  if (!project?.routes) throw new Refusal(404, 'This project has no API.');
  try {
    return await project.routes(request, call);
  } catch (error) {
    if (error instanceof ProjectFault) trial.end({ reason: 'fault', message: error.message });
    call.note(`The route threw: ${messageOf(error)}`);
    throw new Refusal(500, messageOf(error));
  }
}

function toRequest({ request, signal }: Exchange, origin: string, body: Buffer): Request {
  const { method = 'GET', url = '/' } = request;
  const headers = Object.entries(request.headersDistinct).flatMap(([name, values = []]) =>
    name === 'transfer-encoding' ? [] : values.map((value): [string, string] => [name, value]),
  );
  try {
    const hasBody = body.length > 0 && method !== 'GET' && method !== 'HEAD';
    return new Request(origin + url, { method, headers, signal, body: hasBody ? body : null });
  } catch (error) {
    throw new Refusal(400, messageOf(error));
  }
}

async function send(answer: Response, { response }: Exchange): Promise<void> {
  response.writeHead(answer.status, [...answer.headers].flat());
  if (answer.body) await pipeline(Readable.fromWeb(answer.body), response);
  else response.end();
}

/** A provider may pass on what a hosted service says, and that may quote the real key. */
async function sendMasked(answer: Response, { response }: Exchange): Promise<void> {
  const body = answer.body && readable(answer.body, answer.headers.get('content-encoding'));
  const headers = [...answer.headers].filter(([name]) => !body || !/^content-(length|encoding)$/.test(name));
  response.writeHead(
    answer.status,
    headers.flatMap(([name, value]) => [name, mask(value)]),
  );
  if (body) await pipeline(body, redactingStream(), response);
  else response.end();
}

function readable(body: ReadableStream<Uint8Array>, encoding: string | null): AsyncIterable<Uint8Array> {
  try {
    return decoded(Readable.fromWeb(body), encoding);
  } catch (error) {
    throw new ProjectFault(`the project's routes: ${messageOf(error)}`);
  }
}

/** Hands a WebSocket handshake to the project. */
export async function upgradeProject(
  trial: Trial,
  project: Project | undefined,
  [request, socket, head]: Handshake,
  inside: boolean,
): Promise<void> {
  if (inside) {
    const call = beginHttpCall(trial, 'project', request);
    call.status = project?.upgrade ? 101 : 404;
    trial.journal.end(call);
  }
  if (!project?.upgrade) throw new Refusal(404, 'This project has no WebSocket endpoint.');
  if (!inside) return project.upgrade(request, socket, head);
  const { upgradeMasked } = await import('./masked-socket.ts');
  upgradeMasked(project.upgrade.bind(project), [request, socket, head]);
}
