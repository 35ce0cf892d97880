import { z } from 'zod';
import { registerSecret } from '#core';
import { httpUrl, scalar, tableOf, text } from './fields.ts';
import { serverTable, transportFields } from './server-entry.ts';

const secret = z.string().transform((value) => {
  registerSecret(value);
  return value;
});

const clickhouse = z.strictObject({
  host: text.default('localhost'),
  port: scalar.refine((port) => /^\d{1,5}$/.test(port), 'give a port number, such as "8123"').default('8123'),
  user: z.string().default('default'),
  password: secret.default(''),
});

const hyperdxApi = z.strictObject({ apiUrl: httpUrl, accessKey: secret, connectionId: z.string().optional() });

const server = z.strictObject({
  ...transportFields,
  toolPattern: text.optional(),
  deniedTools: z.array(text).optional(),
  label: text.optional(),
  brandTerms: z.array(text).optional(),
  enabled: z.boolean().default(true),
  directAccess: z.boolean().optional(),
  clickhouse: clickhouse.optional(),
  hyperdxApi: hyperdxApi.optional(),
});

const plugin = z.strictObject({ label: text.optional(), url: httpUrl.optional(), dir: text.optional() });

const sources = z.strictObject({ tracesSourceId: text, logsSourceId: text, metricsSourceId: text.optional() });

const time = z
  .string()
  .trim()
  .overwrite((written) => written.replace(' ', 'T').replace(/([+-]\d\d)(\d\d)$/, '$1:$2'))
  .check(z.iso.datetime({ offset: true, error: 'give a time with its zone, such as 2026-05-08T15:00:00Z' }))
  .transform((written) => new Date(written).toISOString());

const dollars = z.number().nonnegative('give dollars per million tokens');
const price = z.strictObject({
  input: dollars,
  output: dollars,
  cachedInput: dollars.optional(),
  cacheWrite: dollars.optional(),
});

export const evalConfigSchema = z.strictObject({
  $schema: z.string().optional(),
  mcps: serverTable(server).default({}),
  plugins: tableOf(plugin, /^(?!none$)[^,]+$/, 'use no comma, and not "none", which --plugin reserves').default({}),
  scenarios: z.record(z.string(), sources).default({}),
  hyperdxApi: hyperdxApi.optional(),
  clickhouse: clickhouse.optional(),
  anchorTime: time.optional(),
  grading: z.strictObject({ judgeModel: text.optional() }).default({}),
  prompts: z.record(z.string(), text).default({}),
  prices: z.record(z.string(), price).default({}),
  site: z.strictObject({ title: text.optional(), logo: text.optional(), method: text.optional() }).default({}),
});
export type EvalConfigDocument = z.output<typeof evalConfigSchema>;
