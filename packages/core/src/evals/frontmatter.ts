import { z } from 'zod';
import { ConfigError } from '../errors.ts';
import { parseWith } from '../formats/parse-with.ts';
import { suggest } from '../formats/suggest.ts';
import { EVAL_SUITES, type EvalMetadata, evalMetadataSchema, STAGES } from './metadata.ts';

const MAX_LIST = 200;
const MAX_CRITERIA = 50;

/** Each provider's name, with the products that imply it. */
export type ProviderProducts = Record<string, readonly string[]>;

const toToken = (value: unknown): unknown =>
  typeof value === 'string'
    ? value
        .trim()
        .toLowerCase()
        .replace(/[\s_]+/g, '-')
    : value;
const toList = (value: unknown): unknown =>
  typeof value === 'string' ? value.split(/[,;]/).filter((item) => item.trim() !== '') : value;
const token = <Schema extends z.ZodType>(schema: Schema) => z.preprocess(toToken, schema);
const tokens = z.preprocess(toList, z.array(token(z.string().min(1))).max(MAX_LIST)).default([]);

const criterion = z.preprocess(
  (value) => (typeof value === 'string' ? { text: value } : value),
  z.strictObject({
    name: z.string().optional(),
    text: z.string().trim().min(1),
    weight: z.number().positive().optional(),
  }),
);

const frontmatterSchema = z.strictObject({
  suite: token(z.enum(EVAL_SUITES)),
  stage: token(z.enum(STAGES)),
  provider: token(z.string()).optional(),
  product: tokens,
  topic: tokens,
  requires: z.preprocess(toList, z.array(token(z.enum(['outpost', 'receivers'])))).default([]),
  criteria: z
    .preprocess((value) => (typeof value === 'string' ? [value] : value), z.array(criterion).max(MAX_CRITERIA))
    .default([]),
  gated_by: token(evalMetadataSchema.shape.gatedBy).optional(),
  skills: z.preprocess(toList, z.array(z.string().trim()).max(MAX_LIST)).optional(),
  interface: token(evalMetadataSchema.shape.interface).optional(),
  cliVersion: z
    .string()
    .regex(/^\d+\.\d+\.\d+$/, 'write it as x.y.z')
    .optional(),
  motivation: z.preprocess((value) => (value instanceof Date ? value.toISOString() : value), z.string()).optional(),
  description: z.string().optional(),
  // Hookdeck Evals accepts these four and ignores them.
  services: z.array(z.string()).optional(),
  projectRunning: z.boolean().optional(),
  hostedProject: z.boolean().optional(),
  skipCliInstall: z.boolean().optional(),
});

const squash = (key: string): string => key.toLowerCase().replace(/[\s_-]/g, '');
const KEYS = new Map([
  ...Object.keys(frontmatterSchema.shape).map((key) => [squash(key), key] as const),
  ['products', 'product'],
  ['topics', 'topic'],
]);

/** Keys in our own spelling, without the ones left blank. */
function canonicalKeys(data: unknown, where: string): unknown {
  if (typeof data !== 'object' || data === null || Array.isArray(data)) return data;
  const fields = new Map<string, unknown>();
  for (const [written, value] of Object.entries(data)) {
    const key = KEYS.get(squash(written));
    if (key !== undefined && value === null) continue;
    if (key !== undefined && fields.has(key)) throw new ConfigError(`${where}: ${key} is given twice; keep one`);
    fields.set(key ?? written, value);
  }
  return Object.fromEntries(fields);
}

/** Checks the frontmatter of a `PROMPT.md`, and infers its provider. */
export function parseMetadata(data: unknown, where: string, providers: ProviderProducts): EvalMetadata {
  const { gated_by, criteria, ...fields } = parseWith(frontmatterSchema, canonicalKeys(data, where), where);
  const names = Object.keys(providers);
  const implied = names.find((name) => fields.product.some((product) => providers[name]?.includes(product)));
  const provider = names.find((name) => toToken(name) === fields.provider) ?? fields.provider ?? implied ?? 'none';
  if (!names.includes(provider)) {
    throw new ConfigError(
      `${where}: provider is "${provider}"; ${suggest(provider, names)} (your own goes in providers/${provider}.ts)`,
    );
  }
  return evalMetadataSchema.parse({
    ...fields,
    provider,
    gatedBy: gated_by,
    criteria: criteria.map((entry) => ({ ...entry, name: entry.name ?? entry.text })),
  });
}
