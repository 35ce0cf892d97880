import { z } from 'zod';
import { suggest } from '#core';
import { receiverScriptSchema } from '../embedded/model/receiver.ts';

const MAX_COUNT = 1000;
const MAX_BODY_BYTES = 64 * 2 ** 20;

const json = z.record(z.string(), z.unknown());
const count = z.int().min(1).max(MAX_COUNT).default(1);
const list = <Item extends z.ZodType>(item: Item) => z.array(item).default([]);
const topics = z.union([z.literal('*'), z.array(z.string())]);

const stepSchema = z.strictObject({
  path: z.string().startsWith('/'),
  method: z.enum(['GET', 'POST', 'PUT', 'PATCH', 'DELETE']).default('PUT'),
  body: z.unknown().optional(),
});
export type Step = z.infer<typeof stepSchema>;

const shape = z.strictObject({
  $schema: z.string().optional(),
  $comment: z.unknown().optional(),
  receivers: z.record(z.string(), receiverScriptSchema).default({}),
  resources: list(
    z.strictObject({
      kind: z.enum(['sources', 'destinations', 'connections', 'transformations', 'issue-triggers']),
      ref: z.string().optional(),
      body: json,
      // biome-ignore lint/suspicious/noThenProperty: the file format names this key
      then: list(stepSchema),
    }),
  ),
  events: list(
    z.strictObject({
      source: z.string(),
      body: z.unknown().optional(),
      bodyBytes: z.int().min(1).max(MAX_BODY_BYTES).optional(),
      headers: z.record(z.string(), z.string()).optional(),
      count,
    }),
  ),
  after: list(stepSchema),
  outpost: z
    .strictObject({
      clearOperatorEventDestinations: z.boolean().optional(),
      tenants: list(
        z.strictObject({
          id: z.string().min(1),
          topics: topics.optional(),
          destinations: list(
            z.strictObject({
              ref: z.string().optional(),
              type: z.string().default('webhook'),
              topics: topics.default('*'),
              config: json.optional(),
              credentials: json.optional(),
            }),
          ),
        }),
      ),
      publish: list(z.strictObject({ tenant: z.string(), topic: z.string(), data: json.default({}), count })),
      after: list(stepSchema),
    })
    .optional(),
});
export type SeedFile = z.infer<typeof shape>;

export const REFERENCE = /\$ref:([\w-]+)/g;

function checkReferences({ resources, events, after, outpost }: SeedFile, ctx: z.RefinementCtx): void {
  const defined: string[] = [];
  const complain = (path: PropertyKey[], message: string): void => ctx.addIssue({ code: 'custom', path, message });
  const use = (path: PropertyKey[], value: unknown): void => {
    for (const [, name = ''] of JSON.stringify(value).matchAll(REFERENCE)) {
      if (!defined.includes(name))
        complain(path, `no earlier resource has the ref "${name}"; ${suggest(name, defined)}`);
    }
  };
  const define = (path: PropertyKey[], ref: string | undefined): void => {
    if (ref === undefined) return;
    if (defined.includes(ref)) complain(path, `the ref "${ref}" is used twice; rename one`);
    defined.push(ref);
  };
  for (const [index, { ref, body, then }] of resources.entries()) {
    use(['resources', index, 'body'], body);
    define(['resources', index], ref);
    use(['resources', index, 'then'], then);
  }
  const sources = resources.flatMap(({ kind, ref }) => (kind === 'sources' && ref ? [ref] : []));
  for (const [index, { source }] of events.entries()) {
    if (!sources.includes(source))
      complain(['events', index], `no source has the ref "${source}"; ${suggest(source, sources)}`);
  }
  use(['after'], after);
  for (const { ref } of outpost?.tenants.flatMap((tenant) => tenant.destinations) ?? [])
    define(['outpost', 'tenants'], ref);
  use(['outpost', 'after'], outpost?.after ?? []);
}

/** `remote/seed.json`. */
export const seedFileSchema = shape.superRefine(checkReferences);
