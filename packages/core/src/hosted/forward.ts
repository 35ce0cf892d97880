import { ProjectFault } from '../contracts/provider.ts';
import { messageOf } from '../errors.ts';
import { redact } from '../secrets.ts';

const HOP_HEADERS = ['host', 'connection', 'keep-alive', 'transfer-encoding', 'content-length', 'expect', 'upgrade'];
const NOT_SENT = [...HOP_HEADERS, 'accept-encoding', 'cookie', 'proxy-authorization'];
const NOT_RETURNED = [...HOP_HEADERS, 'content-encoding', 'set-cookie'];
const OUTAGES = [429, 502, 503, 504];

export interface ForwardOptions {
  /** The start of the paths to answer, such as `/v1`. The default is every path. */
  path?: string;
  /** The URL that stands in its place, such as `https://api.example.com/v1`. */
  upstream: string;
  /** Such as a `pacedFetch`. */
  fetch?(request: Request): Promise<Response>;
  /** Changes the text of each answer, such as links that should lead back through the origin. */
  rewrite?(text: string): string;
}

/** Where a request goes upstream, or undefined when its path is not one of ours. */
function upstreamUrl(request: Request, { path = '', upstream }: ForwardOptions): string | undefined {
  const { pathname, search } = new URL(request.url);
  if (pathname !== path && !pathname.startsWith(`${path}/`)) return undefined;
  return upstream.replace(/\/$/, '') + pathname.slice(path.length) + search;
}

/** Sends a request on to a hosted service, and masks every registered secret in the answer. An outage is a `ProjectFault`. */
export async function forwardRequest(request: Request, options: ForwardOptions): Promise<Response> {
  const url = upstreamUrl(request, options);
  if (url === undefined)
    return Response.json({ status: 404, message: `The API is under ${options.path}` }, { status: 404 });
  const { method, signal } = request;
  const headers = [...request.headers].filter(([name]) => !NOT_SENT.includes(name));
  const body = request.body && (await request.arrayBuffer());
  let response: Response;
  let bytes: Buffer;
  try {
    // A redirect could lead the key to another host.
    response = await (options.fetch ?? fetch)(new Request(url, { method, headers, body, signal, redirect: 'manual' }));
    bytes = Buffer.from(await response.arrayBuffer());
  } catch (error) {
    if (signal.aborted) throw error;
    throw new ProjectFault(`${new URL(url).host} did not answer: ${messageOf(Object(error).cause ?? error)}`);
  }
  if (OUTAGES.includes(response.status)) throw new ProjectFault(`${new URL(url).host} answered ${response.status}`);

  const clean = (text: string): string => redact(options.rewrite?.(text) ?? text, { patterns: false });
  const text = bytes.toString();
  const cleaned = clean(text);
  // Bytes that needed no change go back as they came, which keeps a binary answer whole.
  const content = cleaned === text ? bytes : cleaned;
  return new Response(bytes.length === 0 ? null : content, {
    status: response.status,
    headers: [...response.headers].flatMap(([name, value]) =>
      NOT_RETURNED.includes(name) ? [] : [[name, clean(value)]],
    ),
  });
}
