import { z } from 'zod';
import type { Agent } from '../contracts/agent.ts';
import type { ExperimentDefinition } from '../contracts/experiment.ts';
import type { Provider } from '../contracts/provider.ts';
import { isProvider } from '../evals/discover-providers.ts';

/** Types an experiment. Default-export it from `experiments/<name>.ts`. */
export function defineExperiment(definition: ExperimentDefinition): ExperimentDefinition {
  return definition;
}

const names = z.array(z.string().min(1));
const variables = z.record(z.string(), z.string());
const command = {
  command: z.string(),
  args: z.array(z.string()).optional(),
  env: variables.optional(),
  cwd: z.string().optional(),
};
const serverBase = {
  name: z.string().regex(/^[\w.-]+$/, 'use letters, digits, ".", "-" and "_"'),
  source: z.string().optional(),
  label: z.string().optional(),
  brandTerms: names.optional(),
  allowTools: names.optional(),
  denyTools: names.optional(),
  directAccess: z.boolean().optional(),
};

const server = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('project'), ...serverBase }),
  z.strictObject({
    type: z.literal('stdio'),
    ...serverBase,
    ...command,
    runIn: z.enum(['host', 'sandbox']).optional(),
  }),
  z.strictObject({
    type: z.literal('http'),
    ...serverBase,
    url: z.string(),
    headers: variables.optional(),
    start: z.strictObject(command).optional(),
  }),
]);

const runtime = z.strictObject({
  id: z.string(),
  provider: z.custom<Provider>(isProvider, 'give a provider, as defineProvider returns'),
  mcpServers: z.array(server).optional(),
});

const step = z.discriminatedUnion('op', [
  z.strictObject({ op: z.literal('restore'), from: z.string(), paths: names }),
  z.strictObject({ op: z.literal('remove'), paths: names }),
  z.strictObject({
    op: z.literal('write'),
    path: z.string(),
    content: z.string().optional(),
    source: z.string().optional(),
  }),
]);

const plugin = { name: z.string(), label: z.string().optional() };
const listOf = (value: unknown): unknown => (Array.isArray(value) ? value : [value]);
const isAgent = (value: unknown): boolean =>
  ['launch', 'parse'].every((key) => typeof Object(value)[key] === 'function');

export const experimentSchema = z.strictObject({
  agent: z.custom<Agent>(isAgent, 'give an agent, such as claudeCodeAgent({ model }) or commandAgent(command)'),
  description: z.string().optional(),
  suite: z.preprocess(listOf, names).optional(),
  runtime: z.preprocess(listOf, z.array(runtime)).optional(),
  skills: names.optional(),
  plugins: z
    .array(
      z.union(
        [z.strictObject({ ...plugin, dir: z.string() }), z.strictObject({ ...plugin, url: z.url() })],
        'give a name and one of dir or url',
      ),
    )
    .optional(),
  mcpServers: z
    .array(z.preprocess((value) => (typeof value === 'string' ? { type: 'project', name: value } : value), server))
    .optional(),
  addedMcpServers: z.array(server).optional(),
  directAccess: z.boolean().optional(),
  systemPrompt: z.string().optional(),
  maxTurns: z.number().int().positive().optional(),
  builtinTools: names.optional(),
  allowHosts: names.optional(),
  allowWeb: z.boolean().optional(),
  workdir: z
    .strictObject({ repo: z.string().optional(), ref: z.string().optional(), steps: z.array(step).optional() })
    .optional(),
  packages: names.optional(),
  skipEval: z
    .custom<NonNullable<ExperimentDefinition['skipEval']>>(
      (value) => typeof value === 'function',
      'give a function of { id, metadata }',
    )
    .optional(),
}) satisfies z.ZodType<ExperimentDefinition>;
