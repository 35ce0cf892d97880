import { z } from 'zod';
import { ruleSchema } from './rules.ts';

export const stamps = { id: z.string(), team_id: z.string(), created_at: z.string(), updated_at: z.string() };
export const optionalTime = z.string().nullable();
const described = { description: z.string().nullable(), disabled_at: optionalTime };
const httpMethod = z.enum(['GET', 'POST', 'PUT', 'PATCH', 'DELETE']);
const auth = z.record(z.string(), z.unknown()).nullish();

export const sourceConfigSchema = z.object({
  auth_type: z.string().nullish().describe('HMAC, API_KEY, BASIC_AUTH, or a provider such as STRIPE.'),
  auth: auth.describe(
    'HMAC: algorithm (md5, sha1, sha256, sha512), encoding (base64, base64url, hex), header_key, webhook_secret_key. ' +
      'API_KEY: header_key, api_key. BASIC_AUTH: username, password. A provider: webhook_secret_key. ' +
      'Read it back with include=config.auth.',
  ),
  allowed_http_methods: z.array(httpMethod).nullish(),
  custom_response: z.object({ content_type: z.enum(['json', 'text', 'xml']), body: z.string().max(1000) }).nullish(),
});
export type SourceConfig = z.infer<typeof sourceConfigSchema>;

export const sourceRowSchema = z.object({
  ...stamps,
  ...described,
  name: z.string(),
  type: z.string(),
  config: sourceConfigSchema,
});
export type SourceRow = z.infer<typeof sourceRowSchema>;

export const sourceSchema = sourceRowSchema.extend({ url: z.string(), authenticated: z.boolean() });
export type Source = z.infer<typeof sourceSchema>;

const rateLimitSchema = z.object({
  rate_limit: z.int().min(1).nullish(),
  rate_limit_period: z.enum(['second', 'minute', 'hour', 'concurrent']).nullish(),
});
export type RateLimit = z.infer<typeof rateLimitSchema>;

export const destinationConfigSchema = z.object({
  url: z
    .url({ protocol: /^https?$/ })
    .max(2048)
    .nullish(),
  path: z.string().max(2048).nullish().describe('Of a CLI destination.'),
  ...rateLimitSchema.shape,
  delivery_groups: rateLimitSchema
    .extend({ key: z.string().max(255), overrides: z.record(z.string(), rateLimitSchema).nullish() })
    .nullish()
    .describe('A further limit for each value of a field, such as body.customer_id.'),
  http_method: httpMethod.nullish(),
  path_forwarding_disabled: z.boolean().nullish(),
  auth_type: z.enum(['HOOKDECK_SIGNATURE', 'CUSTOM_SIGNATURE', 'BASIC_AUTH', 'API_KEY', 'BEARER_TOKEN']).nullish(),
  auth: auth.describe(
    'CUSTOM_SIGNATURE: key, signing_secret. BASIC_AUTH: username, password. API_KEY: key, api_key, to (header or ' +
      'query). BEARER_TOKEN: token.',
  ),
});
export type DestinationConfig = z.infer<typeof destinationConfigSchema>;

export const destinationSchema = z.object({
  ...stamps,
  ...described,
  name: z.string(),
  type: z.enum(['HTTP', 'CLI', 'MOCK_API']),
  config: destinationConfigSchema,
});
export type Destination = z.infer<typeof destinationSchema>;

export const connectionRowSchema = z.object({
  ...stamps,
  ...described,
  name: z.string().nullable(),
  source_id: z.string(),
  destination_id: z.string(),
  rules: z.array(ruleSchema),
  paused_at: optionalTime,
});
export type ConnectionRow = z.infer<typeof connectionRowSchema>;

export const connectionSchema = connectionRowSchema
  .omit({ source_id: true, destination_id: true })
  .extend({ full_name: z.string(), source: sourceSchema, destination: destinationSchema });
export type Connection = z.infer<typeof connectionSchema>;

export const transformationSchema = z.object({
  ...stamps,
  name: z.string(),
  code: z.string(),
  env: z.record(z.string(), z.string()),
});
export type Transformation = z.infer<typeof transformationSchema>;
