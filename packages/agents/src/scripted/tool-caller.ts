import type { SolutionContext } from '#core';

// An `import` of node:http evaluates its lazy exports, which loads a whole fetch client at every start.
const http = process.getBuiltinModule('node:http');

/** The gateway did not answer, which says nothing about the solution. */
export class ServerUnreachable extends Error {}

interface ToolList {
  tools: { name: string }[];
}

interface ToolResult {
  content?: { type: string; text?: string }[];
  structuredContent?: unknown;
  isError?: boolean;
}

function post(url: string, body: string): Promise<string> {
  const headers = { 'content-type': 'application/json', accept: 'application/json, text/event-stream' };
  return new Promise((resolve, reject) => {
    const lost = (error: Error): void => reject(new ServerUnreachable(`${url} did not answer: ${error.message}`));
    const request = http.request(url, { method: 'POST', headers }, (response) => {
      const chunks: Buffer[] = [];
      response.on('data', (chunk: Buffer) => chunks.push(chunk));
      response.on('end', () => resolve(Buffer.concat(chunks).toString()));
      response.on('error', lost);
    });
    request.on('error', lost).end(body);
  });
}

let lastId = 0;

/** One JSON-RPC call. The gateway's endpoints are stateless, so there is no handshake and no need for an SDK. */
async function rpc<Result>(url: string, method: string, params: object): Promise<Result> {
  const reply = await post(url, JSON.stringify({ jsonrpc: '2.0', id: ++lastId, method, params }));
  const lastEvent = reply.split('\n').findLast((line) => line.startsWith('data:'));
  const { result, error } = JSON.parse(lastEvent?.slice('data:'.length) ?? reply);
  if (result === undefined) throw new Error(error?.message ?? reply);
  return result;
}

async function urlsByTool(urls: string[]): Promise<Map<string, string>> {
  const lists = urls.map(async (url) => {
    const { tools } = await rpc<ToolList>(url, 'tools/list', {});
    return tools.map(({ name }) => [name, url] as const);
  });
  return new Map((await Promise.all(lists)).flat());
}

/** A solution's `callTool`. The servers are listed at its first call, so a solution that uses none pays nothing. */
export function toolCaller(mcpUrls: Record<string, string>): SolutionContext['callTool'] {
  let listed: Promise<Map<string, string>> | undefined;
  return async (tool, input = {}) => {
    listed ??= urlsByTool(Object.values(mcpUrls));
    const known = await listed;
    const url = known.get(tool);
    if (!url)
      throw new Error(`no MCP server has a tool "${tool}"; there are: ${[...known.keys()].join(', ') || 'none'}`);
    const result = await rpc<ToolResult>(url, 'tools/call', { name: tool, arguments: input });
    const text = (result.content ?? []).flatMap((block) => block.text ?? []).join('\n');
    if (result.isError) throw new Error(`${tool}: ${text}`);
    try {
      return result.structuredContent ?? JSON.parse(text);
    } catch {
      return text;
    }
  };
}
