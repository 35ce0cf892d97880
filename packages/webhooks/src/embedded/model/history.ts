import { z } from 'zod';
import { optionalTime, stamps } from './resources.ts';

export const headersSchema = z.record(z.string(), z.string());

/** A request as it is stored. Its body is kept once, however many events and attempts carry it. */
export const messageSchema = z.object({
  method: z.string(),
  path: z.string(),
  query: z.string(),
  headers: headersSchema,
  payload: z.number(),
});
export type Message = z.infer<typeof messageSchema>;

/** A request as rules and API clients see it, with a JSON or form body parsed. */
export const requestDataSchema = z.object({
  path: z.string(),
  query: z.string(),
  parsed_query: z.record(z.string(), z.unknown()),
  headers: headersSchema,
  body: z.unknown(),
});
export type RequestData = z.infer<typeof requestDataSchema>;

const data = requestDataSchema.extend({ url: z.string(), method: z.string() }).optional();

export const rejectionCauseSchema = z.enum([
  'SOURCE_DISABLED',
  'NO_CONNECTION',
  'VERIFICATION_FAILED',
  'UNSUPPORTED_HTTP_METHOD',
  'UNSUPPORTED_CONTENT_TYPE',
  'UNPARSABLE_JSON',
  'PAYLOAD_TOO_LARGE',
  'INGESTION_FATAL',
  'UNKNOWN',
]);
export type RejectionCause = z.infer<typeof rejectionCauseSchema>;

export const requestSchema = z.object({
  ...stamps,
  source_id: z.string(),
  verified: z.boolean(),
  rejection_cause: rejectionCauseSchema.nullable(),
  events_count: z.number(),
  cli_events_count: z.number(),
  ignored_count: z.number(),
  ingested_at: z.string(),
  data,
});
export type GatewayRequest = z.infer<typeof requestSchema>;

export const requestRowSchema = requestSchema.omit({ data: true }).extend({ message: messageSchema });
export type RequestRow = z.infer<typeof requestRowSchema>;

export const eventSchema = z.object({
  ...stamps,
  webhook_id: z.string().describe("The connection's id."),
  source_id: z.string(),
  destination_id: z.string(),
  request_id: z.string(),
  cli_id: z.string().nullable(),
  status: z.enum(['SCHEDULED', 'QUEUED', 'HOLD', 'SUCCESSFUL', 'FAILED', 'CANCELLED']),
  attempts: z.number(),
  response_status: z.number().nullable(),
  error_code: z.string().nullable(),
  last_attempt_at: optionalTime,
  next_attempt_at: optionalTime,
  successful_at: optionalTime,
  data,
});
export type GatewayEvent = z.infer<typeof eventSchema>;

export const eventRowSchema = eventSchema
  .omit({ data: true })
  .extend({ message: messageSchema, retries: z.number(), issue_id: z.array(z.string()) });
export type EventRow = z.infer<typeof eventRowSchema>;

export const ignoredEventSchema = z.object({
  ...stamps,
  webhook_id: z.string(),
  request_id: z.string(),
  cause: z.enum(['DISABLED', 'FILTERED', 'TRANSFORMATION_FAILED', 'CLI_DISCONNECTED', 'DUPLICATE']),
  meta: z.unknown(),
});
export type IgnoredEvent = z.infer<typeof ignoredEventSchema>;

export const triggerSchema = z.enum(['INITIAL', 'AUTOMATIC', 'MANUAL', 'BULK_RETRY', 'UNPAUSE']);
export type Trigger = z.infer<typeof triggerSchema>;

export const attemptSchema = z.object({
  ...stamps,
  event_id: z.string(),
  destination_id: z.string(),
  status: z.enum(['SUCCESSFUL', 'FAILED']),
  response_status: z.number().nullable(),
  error_code: z.string().nullable(),
  attempt_number: z.number(),
  trigger: triggerSchema,
  requested_url: z.string(),
  http_method: z.string(),
  body: z.unknown(),
  bulk_retry_id: z.string().nullable(),
  delivered_at: z.string(),
  response_latency: z.number(),
  successful_at: optionalTime,
});
export type Attempt = z.infer<typeof attemptSchema>;

export const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'fatal'] as const;
export const logLevelSchema = z.enum(LOG_LEVELS);
export type LogLevel = z.infer<typeof logLevelSchema>;
export const logsSchema = z.array(z.object({ type: z.string(), message: z.string() }));

export const executionSchema = z.object({
  ...stamps,
  transformation_id: z.string(),
  webhook_id: z.string(),
  request_id: z.string(),
  log_level: logLevelSchema,
  logs: logsSchema,
});

export const bulkOperationSchema = z.object({
  ...stamps,
  operation: z.string(),
  query: z.record(z.string(), z.unknown()),
  in_progress: z.boolean(),
  estimated_count: z.number(),
  completed_count: z.number(),
  failed_count: z.number(),
  progress: z.number(),
  completed_at: optionalTime,
  cancelled_at: optionalTime,
});
