// An `import` of node:http evaluates its lazy exports, which loads a whole fetch client at every start.
const http = process.getBuiltinModule('node:http');

/** The gateway did not answer, which says nothing about the agent. */
export class ServerUnreachable extends Error {}

export interface ListedTool {
  name: string;
  description?: string;
  inputSchema: object;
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

export async function listTools(url: string): Promise<ListedTool[]> {
  return (await rpc<{ tools: ListedTool[] }>(url, 'tools/list', {})).tools;
}

/** What a server tells a model about itself. */
export async function serverInstructions(url: string): Promise<string | undefined> {
  const hello = { protocolVersion: '2025-06-18', capabilities: {}, clientInfo: { name: 'drillbench', version: '1' } };
  return (await rpc<{ instructions?: string }>(url, 'initialize', hello)).instructions;
}

/** A tool's result. Its error is thrown. */
export async function callTool(url: string, name: string, input: unknown): Promise<{ text: string; data: unknown }> {
  const result = await rpc<ToolResult>(url, 'tools/call', { name, arguments: input });
  const text = (result.content ?? []).map((block) => block.text ?? `[${block.type}]`).join('\n');
  if (result.isError) throw new Error(text);
  return { text, data: result.structuredContent };
}
