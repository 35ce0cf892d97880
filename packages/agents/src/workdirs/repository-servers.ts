import { posix } from 'node:path';
import { z } from 'zod';
import { type McpServerSpec, parseWith, type SandboxFile } from '#core';
import { parseJsonFile } from '../bundles/json-file.ts';
import { textOf } from '../bundles/read-folder.ts';

const strings = z.record(z.string(), z.string()).optional();

const fileSchema = z.object({
  mcpServers: z
    .record(
      z.string(),
      z.union(
        [
          z.object({ url: z.string(), headers: strings }),
          z.object({ command: z.string(), args: z.array(z.string()).optional(), env: strings }),
        ],
        'give a url, or a command with its args and env',
      ),
    )
    .default({}),
});

/** The servers of the tree's own `.mcp.json`. They are not the operator's, so none runs on the host or sees its variables. */
export function repositoryServers(files: SandboxFile[], where: string): McpServerSpec[] {
  const at = (path: string): SandboxFile | undefined => files.find((file) => file.path === path);
  const named = at('.mcp.json');
  const file = named?.link ? at(posix.normalize(textOf(named))) : named;
  if (!file) return [];
  const source = `${where}: .mcp.json`;
  const { mcpServers } = parseWith(fileSchema, parseJsonFile(file, source), source);
  return Object.entries(mcpServers).map(([name, server]) =>
    'url' in server
      ? { ...server, name, source, type: 'http', untrusted: true }
      : { ...server, name, source, type: 'stdio', runIn: 'sandbox' },
  );
}
