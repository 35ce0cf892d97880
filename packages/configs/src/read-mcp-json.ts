import { resolve } from 'node:path';
import { z } from 'zod';
import { readJson } from '#core';
import { eachEntry } from './each-entry.ts';
import { text, tolerantObject } from './fields.ts';
import type { RegistryServer } from './read-eval-config.ts';
import { serverFrom, serverTable, transportFields } from './server-entry.ts';

const names = z.array(text).optional();

const server = tolerantObject({
  ...transportFields,
  disabled: z.boolean().optional(),
  label: text.optional(),
  brandTerms: names,
  allowTools: names,
  denyTools: names,
  directAccess: z.boolean().optional(),
});

const mcpJsonSchema = z.object({ mcpServers: serverTable(server) });

/** Reads the servers of a standard `.mcp.json` that the operator names, which run on the host. */
export async function readMcpJson(file: string): Promise<RegistryServer[]> {
  const path = resolve(file);
  const { mcpServers } = await readJson(path, mcpJsonSchema);
  return eachEntry(mcpServers, (name, entry) => {
    const { label, brandTerms, allowTools, denyTools, directAccess, disabled } = entry;
    const reached = serverFrom(entry, { name, path, key: `mcpServers.${name}` });
    return { ...reached, label, brandTerms, allowTools, denyTools, directAccess, enabled: !disabled };
  });
}
