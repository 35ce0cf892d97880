import type { SolutionContext } from '#core';
import { callTool, listTools } from '../mcp-client.ts';

async function urlsByTool(urls: string[]): Promise<Map<string, string>> {
  const lists = urls.map(async (url) => (await listTools(url)).map(({ name }) => [name, url] as const));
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
    const { text, data } = await callTool(url, tool, input);
    try {
      return data ?? JSON.parse(text);
    } catch {
      return text;
    }
  };
}
