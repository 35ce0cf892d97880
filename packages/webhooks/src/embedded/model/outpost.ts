import { z } from 'zod';

export const stringsSchema = z.record(z.string(), z.string());
export const topicsSchema = z.union([z.literal('*'), z.array(z.string().min(1).max(255)).min(1).max(255)]);
const times = { created_at: z.string(), updated_at: z.string() };

export const tenantRowSchema = z.object({ id: z.string(), metadata: stringsSchema.nullable(), ...times });
export type TenantRow = z.infer<typeof tenantRowSchema>;

export const tenantSchema = tenantRowSchema.extend({ destinations_count: z.number(), topics: z.array(z.string()) });
export type OutpostTenant = z.infer<typeof tenantSchema>;

export const outpostDestinationSchema = z.object({
  id: z.string(),
  /** Null for a destination of operator events. */
  tenant_id: z.string().nullable(),
  type: z.string(),
  topics: z.array(z.string()),
  filter: z.record(z.string(), z.unknown()).nullable(),
  config: stringsSchema,
  credentials: stringsSchema,
  metadata: stringsSchema.nullable(),
  delivery_metadata: stringsSchema.nullable(),
  disabled_at: z.string().nullable(),
  ...times,
});
export type OutpostDestination = z.infer<typeof outpostDestinationSchema>;

export const outpostDestinationRowSchema = outpostDestinationSchema.extend({ failures: z.number() });
export type OutpostDestinationRow = z.infer<typeof outpostDestinationRowSchema>;

export const outpostEventSchema = z.object({
  id: z.string(),
  tenant_id: z.string().nullable(),
  topic: z.string(),
  time: z.string(),
  matched_destination_ids: z.array(z.string()),
  eligible_for_retry: z.boolean(),
  metadata: stringsSchema,
  data: z.record(z.string(), z.unknown()),
});
export type OutpostEvent = z.infer<typeof outpostEventSchema>;

export const outpostEventRowSchema = outpostEventSchema.omit({ data: true }).extend({ payload: z.number() });
export type OutpostEventRow = z.infer<typeof outpostEventRowSchema>;

export const outpostAttemptSchema = z.object({
  id: z.string(),
  tenant_id: z.string().nullable(),
  event_id: z.string(),
  destination_id: z.string(),
  status: z.enum(['success', 'failed']),
  code: z.string(),
  attempt_number: z.number(),
  manual: z.boolean(),
  time: z.string(),
  response_data: z.record(z.string(), z.unknown()),
});
export type OutpostAttempt = z.infer<typeof outpostAttemptSchema>;
