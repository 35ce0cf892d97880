import qs from 'qs';
import { z } from 'zod';
import { messageOf } from '#core';
import { MAX_PAYLOAD_BYTES, TRANSFORM_MEMORY_BYTES, TRANSFORM_TIME_MS } from '../limits.ts';
import { LOG_LEVELS, logLevelSchema, logsSchema, type RequestData, requestDataSchema } from '../model/history.ts';
import type { Transformation } from '../model/resources.ts';
import { parseJson, parseQuery } from '../payloads.ts';
import { runOnThread } from './transform-threads.ts';

/** `request` is null when the code failed, and then `log_level` is `fatal`. */
export const transformationRunSchema = z.object({
  log_level: logLevelSchema,
  request: requestDataSchema.nullable(),
  console: logsSchema,
});
type TransformationRun = z.infer<typeof transformationRunSchema>;

const outputSchema = z.object({ request: z.unknown().optional(), error: z.string().optional(), logs: logsSchema });

const returnedSchema = requestDataSchema
  .extend({ headers: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])) })
  .partial()
  .required({ headers: true });

function failed(cause: string, logs: TransformationRun['console'] = []): TransformationRun {
  let message = cause;
  if (/interrupted/.test(cause)) message = `The transformation ran past its limit of ${TRANSFORM_TIME_MS} ms.`;
  // With no memory left even for an error object, QuickJS throws null.
  if (/out of memory|^(\w+: )?null$/.test(cause)) {
    message = `The transformation ran out of memory; the limit is ${TRANSFORM_MEMORY_BYTES / 2 ** 20} MiB.`;
  }
  return { log_level: 'fatal', request: null, console: [...logs, { type: 'error', message }] };
}

export async function runTransformation(
  { code, env }: Pick<Transformation, 'code' | 'env'>,
  request: RequestData,
  context: object,
): Promise<TransformationRun> {
  const reply = await runOnThread({ code, input: JSON.stringify({ request, context, env }) });
  if ('error' in reply) return failed(reply.error);
  if (reply.output.length > MAX_PAYLOAD_BYTES) return failed('The transformed request is over the payload limit.');
  try {
    return runOf(outputSchema.parse(parseJson(reply.output)), request);
  } catch (error) {
    return failed(`The transformed request cannot be read: ${messageOf(error)}`);
  }
}

function runOf({ request, error, logs }: z.infer<typeof outputSchema>, original: RequestData): TransformationRun {
  if (error !== undefined) return failed(error, logs);
  const returned = returnedSchema.safeParse(request).data;
  if (!returned) return failed('The handler must return the request: {headers, body, query, path}.', logs);
  const { path = original.path, query = original.query, parsed_query = original.parsed_query, body } = returned;
  const editedParsed = JSON.stringify(parsed_query) !== JSON.stringify(original.parsed_query);
  const text = editedParsed && query === original.query ? qs.stringify(parsed_query) : query;
  const headers = Object.entries(returned.headers).map(([name, value]) => [name.toLowerCase(), String(value)]);
  return {
    log_level: LOG_LEVELS.findLast((level) => logs.some(({ type }) => type === level)) ?? 'info',
    request: { path, query: text, parsed_query: parseQuery(text), headers: Object.fromEntries(headers), body },
    console: logs,
  };
}
