import { z } from 'zod';
import { messageOf, ProjectFault, type Tool, type ToolServer } from '#core';
import { type Backend, type ToolListing, toolError } from './backend.ts';

const schemas = new WeakMap<z.ZodType, object>();

function listingOf({ name, description, input }: Tool): ToolListing {
  const inputSchema = schemas.get(input) ?? {
    type: 'object',
    ...z.toJSONSchema(input, { io: 'input', unrepresentable: 'any' }),
    $schema: undefined,
  };
  schemas.set(input, inputSchema);
  return { name, description, inputSchema };
}

/** Serves a provider's tools in this process. */
export function projectBackend(server: ToolServer): Backend {
  let listings: ToolListing[] | undefined;
  return {
    instructions: server.instructions,
    offers: [],
    tools() {
      listings ??= server.tools.map(listingOf);
      return listings;
    },
    async request(_method, params, call) {
      const tool = server.tools.find(({ name }) => name === params.name);
      if (!tool) return toolError(`There is no tool named "${params.name}".`);
      try {
        const input = await tool.input.safeParseAsync(params.arguments ?? {});
        if (!input.success) return toolError(`Invalid input for ${tool.name}:\n${z.prettifyError(input.error)}`);
        const result = await tool.run(input.data, call);
        return {
          content: [{ type: 'text', text: typeof result === 'string' ? result : JSON.stringify(result ?? null) }],
        };
      } catch (error) {
        if (error instanceof ProjectFault) throw error;
        return toolError(messageOf(error));
      }
    },
    async close() {},
  };
}
