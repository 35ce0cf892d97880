import { isAbsolute, normalize } from 'node:path';
import { z } from 'zod';
import { text, tolerantObject } from './fields.ts';
import { transportFields } from './server-entry.ts';

const count = z.int().positive('give a whole number above 0');
const model = z
  .string()
  .trim()
  .regex(/^[^/]+\/./, 'write it as provider/id, such as anthropic/claude-sonnet-4-6');

const inTree = text.refine(
  (path) => !isAbsolute(path) && !/^\.\.([\\/]|$)/.test(normalize(path)),
  'give a relative path that stays inside the workdir',
);
const paths = z.array(inTree).min(1, 'name at least one path');

const step = z.discriminatedUnion(
  'op',
  [
    z.strictObject({ op: z.literal('restore'), from: text, paths }),
    z.strictObject({ op: z.literal('remove'), paths }),
    z
      .strictObject({ op: z.literal('write'), path: inTree, content: z.string().optional(), source: text.optional() })
      .refine(({ content, source }) => (content === undefined) !== (source === undefined), {
        message: 'give exactly one of content and source',
      }),
  ],
  'give a table whose op is restore, remove or write',
);

const workdir = z
  .strictObject({ repo: text.optional(), ref: text.optional(), steps: z.array(step).optional() })
  .refine(({ repo, ref, steps }) => repo || !(ref || steps?.some(({ op }) => op === 'restore')), {
    message: 'a ref or a restore step needs repo: "self", a git URL or a path',
  });

const settings = z.strictObject({
  max_turns: z.int().nonnegative('give a whole number above 0').optional(),
  effort: text.optional(),
  system_prompt: z.string().optional(),
  skills: z.array(text).optional(),
  allowed_builtin_tools: z.array(text).optional(),
  mcp_servers: z.array(text).optional(),
  workdir: workdir.optional(),
});
export type TomlSettings = z.output<typeof settings>;

const task = z.strictObject({
  prompt: text,
  criteria: z.array(text).min(1, 'give at least one criterion'),
  description: z.string().optional(),
  context: z.string().optional(),
  latency_threshold_ms: z.int().nonnegative().optional(),
});
export type TomlTask = z.output<typeof task>;

const server = tolerantObject({
  ...transportFields,
  tool_names: z.array(text).optional(),
  brand_terms: z.array(text).optional(),
});

const filled = <Entry extends z.ZodType>(entry: Entry, example: string) =>
  z
    .record(z.string(), entry, `add at least one table, such as ${example}`)
    .refine((table) => Object.keys(table).length > 0, `add at least one table, such as ${example}`);

export const experimentTomlSchema = z.strictObject({
  project: text,
  description: z.string().optional(),
  models: z.array(model).min(1, 'name at least one model'),
  judge_model: model.optional(),
  dataset_name: text.optional(),
  runs: count.default(1),
  skills: z.record(z.string(), text).default({}),
  mcp_servers: z.record(z.string(), server).default({}),
  defaults: settings.default({}),
  scenarios: filled(settings.extend({ description: z.string().optional() }), '[scenarios.plain]'),
  tasks: filled(task, '[tasks.first]'),
});
export type TomlDocument = z.output<typeof experimentTomlSchema>;
