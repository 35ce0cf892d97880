import { z } from 'zod';
import { MAX_AUTOMATIC_RETRIES, MAX_CODE_BYTES, MAX_RULES } from '../limits.ts';

const WEEK_MS = 7 * 24 * 3_600_000;

export const nameSchema = z
  .string()
  .max(155)
  .regex(/^[\w-]+$/, 'use only letters, digits, - and _');

export const transformationInputSchema = z.object({
  name: nameSchema,
  code: z.string().min(1).max(MAX_CODE_BYTES),
  env: z.record(z.string(), z.coerce.string()).nullish(),
});

export const requestFilterSchema = z.strictObject({
  headers: z.unknown().optional(),
  body: z.unknown().optional(),
  query: z.unknown().optional(),
  path: z.unknown().optional(),
});
export type RequestFilter = z.infer<typeof requestFilterSchema>;

const filter = requestFilterSchema
  .extend({ type: z.literal('filter') })
  .describe(
    'Lets a request through when every given part matches. Objects match as subsets. Operators: $eq $neq $gt $gte ' +
      '$lt $lte $in $nin $startsWith $endsWith $exist $or $and $not $ref.',
  );

const fields = z
  .array(z.string().regex(/^(headers|body|query|path)($|[.[])/, 'start a field with headers, body, query or path'))
  .max(100)
  .nullish();

const deduplicate = z
  .strictObject({
    type: z.literal('deduplicate'),
    window: z.int().min(1000).max(3_600_000).describe('Milliseconds.'),
    include_fields: fields,
    exclude_fields: fields,
  })
  .refine((rule) => !(rule.include_fields?.length && rule.exclude_fields?.length), {
    error: 'give include_fields or exclude_fields, not both',
  })
  .describe('Ignores repeats within the window. Fields look like body.id, headers or body.items[*].sku.');
export type DeduplicateRule = z.infer<typeof deduplicate>;

const statusCode = z.coerce.string().regex(/^(!?\d{3}(-\d{3})?|[<>]=?\d{3})$/, 'write 404, 500-599, >=500 or !401');

const retry = z.strictObject({
  type: z.literal('retry'),
  strategy: z.enum(['linear', 'exponential']),
  interval: z.int().min(0).max(WEEK_MS).nullish().describe('Milliseconds. The exponential strategy doubles it.'),
  count: z.int().min(0).max(MAX_AUTOMATIC_RETRIES).nullish(),
  response_status_codes: z.array(statusCode).max(100).nullish(),
});
export type RetryRule = z.infer<typeof retry>;

const delay = z.strictObject({
  type: z.literal('delay'),
  delay: z.int().min(0).max(WEEK_MS).describe('Milliseconds.'),
});

const transform = z.strictObject({ type: z.literal('transform'), transformation_id: z.string() });

const transformInput = z
  .strictObject({
    type: z.literal('transform'),
    transformation_id: z.string().nullish(),
    transformation: transformationInputSchema.partial({ code: true }).optional(),
  })
  .refine((rule) => rule.transformation_id || rule.transformation, {
    error: 'give transformation_id or transformation',
  })
  .describe("Runs code of the form addHandler('transform', (request, context) => request).");

export const ruleSchema = z.discriminatedUnion('type', [filter, transform, deduplicate, retry, delay]);
export type Rule = z.infer<typeof ruleSchema>;

export const rulesInputSchema = z
  .array(z.discriminatedUnion('type', [filter, transformInput, deduplicate, retry, delay]))
  .max(MAX_RULES)
  .describe('Replaces the whole list. Filter, transform and deduplicate rules run in order.');
export type RulesInput = z.infer<typeof rulesInputSchema>;
