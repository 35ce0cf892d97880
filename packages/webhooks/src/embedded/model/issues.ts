import { z } from 'zod';
import { logLevelSchema, rejectionCauseSchema } from './history.ts';
import { optionalTime, stamps } from './resources.ts';

const scope = z
  .union([z.string().max(255), z.array(z.string())])
  .describe('A name pattern in which * matches anything, or a list of ids.');

export const triggerKindSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('delivery'),
    configs: z.strictObject({ strategy: z.enum(['first_attempt', 'final_attempt']), connections: scope }),
  }),
  z.object({
    type: z.literal('transformation'),
    configs: z.strictObject({ log_level: logLevelSchema, transformations: scope }),
  }),
  z.object({
    type: z.literal('backpressure'),
    configs: z.strictObject({ delay: z.int().min(60_000).max(86_400_000), destinations: scope }),
  }),
  z.object({
    type: z.literal('request'),
    configs: z.strictObject({
      rejection_causes: z.union([z.literal('*'), z.array(rejectionCauseSchema)]),
      excluded_rejection_causes: z.array(rejectionCauseSchema).nullish(),
      sources: scope,
    }),
  }),
]);
export type TriggerKind = z.infer<typeof triggerKindSchema>;

const channel = z.looseObject({}).optional();

export const channelsSchema = z
  .strictObject({
    email: channel,
    slack: z.looseObject({ channel_name: z.string().min(1) }).optional(),
    microsoft_teams: channel,
    discord: channel,
    pagerduty: channel,
    opsgenie: channel,
    betteruptime: channel,
    incidentio: channel,
  })
  .describe('Whom to notify. An empty object notifies nobody.');

export const issueTriggerSchema = z.intersection(
  z.object({ ...stamps, name: z.string().nullable(), channels: channelsSchema, disabled_at: optionalTime }),
  triggerKindSchema,
);
export type IssueTrigger = z.infer<typeof issueTriggerSchema>;

export const issueTypeSchema = z.enum(['delivery', 'transformation', 'backpressure', 'request']);

export const issueSchema = z.object({
  ...stamps,
  type: issueTypeSchema,
  status: z.enum(['OPENED', 'ACKNOWLEDGED', 'RESOLVED', 'IGNORED']),
  issue_trigger_id: z.string(),
  aggregation_keys: z.record(z.string(), z.array(z.union([z.string(), z.number()]))),
  reference: z.record(z.string(), z.string()),
  opened_at: z.string(),
  first_seen_at: z.string(),
  last_seen_at: z.string(),
  dismissed_at: optionalTime,
});
export type Issue = z.infer<typeof issueSchema>;
