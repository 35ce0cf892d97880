import { createHash } from 'node:crypto';
import { jsonSchema, type ToolSet, tool } from 'ai';
import { z } from 'zod';
import { callTool, listTools, serverInstructions } from '../mcp-client.ts';
import type { ProgramInput } from './protocol.ts';

interface Offer {
  tools: ToolSet;
  /** Paragraphs for the system prompt. */
  instructions: string[];
}

/** Model APIs take up to 64 letters, digits, `_` and `-`, which is less than MCP allows. */
function apiName(name: string): string {
  if (/^[\w-]{1,64}$/.test(name)) return name;
  return `${name.replace(/[^\w-]/g, '_').slice(0, 57)}_${createHash('sha256').update(name).digest('hex').slice(0, 6)}`;
}

/** Every server's tools, and a way back from the name that the model used to `mcp__<server>__<tool>`. */
export async function connectServers(
  urls: Record<string, string>,
): Promise<Offer & { fullName(name: string): string }> {
  const offer: Offer = { tools: {}, instructions: [] };
  const fullNames = new Map<string, string>();
  for (const [server, url] of Object.entries(urls)) {
    const instructions = await serverInstructions(url);
    if (instructions) offer.instructions.push(`About the ${server} tools:\n${instructions}`);
    for (const { name, description, inputSchema } of await listTools(url)) {
      const fullName = `mcp__${server}__${name}`;
      fullNames.set(apiName(fullName), fullName);
      offer.tools[apiName(fullName)] = tool({
        description,
        inputSchema: jsonSchema({ properties: {}, ...inputSchema }),
        strict: false,
        async execute(input) {
          const { text, data } = await callTool(url, name, input);
          return text === '' && data !== undefined ? JSON.stringify(data) : text;
        },
      });
    }
  }
  return { ...offer, fullName: (name) => fullNames.get(name) ?? name };
}

/** Skills for an agent with no file system: their descriptions up front, and their text on request. */
export function skillTools(skills: ProgramInput['skills']): Offer {
  if (skills.length === 0) return { tools: {}, instructions: [] };
  const loadSkill = tool({
    description: "Returns a skill's instructions, or one of the files that they refer to.",
    inputSchema: z.object({
      name: z.string(),
      file: z.string().optional().describe('A path in the skill. Omit it at first.'),
    }),
    strict: false,
    execute({ name, file }) {
      const files = skills.find((skill) => skill.name === name)?.files;
      if (!files)
        throw new Error(`There is no skill "${name}". Use one of: ${skills.map((skill) => skill.name).join(', ')}`);
      const path = file?.replace(/^\.\//, '') || 'SKILL.md';
      if (Object.hasOwn(files, path)) return files[path];
      throw new Error(`The skill has no text file "${path}". It has: ${Object.keys(files).join(', ')}`);
    },
  });
  const list = skills.map(({ name, description }) => `- ${name}: ${description}`);
  return {
    tools: { load_skill: loadSkill },
    instructions: [
      ['When one of these skills fits the task, call load_skill with its name first:', ...list].join('\n'),
    ],
  };
}
