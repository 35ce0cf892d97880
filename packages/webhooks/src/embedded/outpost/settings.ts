import { z } from 'zod';
import { endpoint } from '../http/endpoint.ts';
import { invalid, notFound, parseInput } from '../http/errors.ts';
import type { Hub } from '../hub.ts';
import { MAX_AUTOMATIC_RETRIES } from '../limits.ts';
import { stringsSchema } from '../model/outpost.ts';
import { DESTINATION_TYPES } from './destination-types.ts';

export const OPERATOR_TOPICS = [
  'alert.destination.disabled',
  'alert.destination.consecutive_failure',
  'alert.attempt.exhausted_retries',
  'attempt.success',
  'attempt.failed',
  'tenant.subscription.updated',
] as const;

const DEFAULTS = {
  TOPICS: '',
  ALERT_AUTO_DISABLE_DESTINATION: 'true',
  ALERT_CONSECUTIVE_FAILURE_COUNT: '100',
  MAX_DESTINATIONS_PER_TENANT: '20',
  MAX_RETRY_LIMIT: '10',
  RETRY_INTERVAL_SECONDS: '30',
};

const whole = z.coerce.number().int();

const settingsSchema = z.object({
  TOPICS: z.string().transform((text) => text.split(/\s*,\s*/).filter(Boolean)),
  ALERT_AUTO_DISABLE_DESTINATION: z.stringbool(),
  ALERT_CONSECUTIVE_FAILURE_COUNT: whole.min(1),
  MAX_DESTINATIONS_PER_TENANT: whole.min(1),
  MAX_RETRY_LIMIT: whole.min(0).max(MAX_AUTOMATIC_RETRIES),
  RETRY_INTERVAL_SECONDS: whole.min(1).max(86_400),
});

export function settingsOf(hub: Hub): z.infer<typeof settingsSchema> {
  return settingsSchema.parse({ ...DEFAULTS, ...hub.store.outpostConfig });
}

export function topicCovers(subscription: string, topic: string): boolean {
  return subscription.endsWith('*') ? topic.startsWith(subscription.slice(0, -1)) : subscription === topic;
}

/** With no topics configured, any is allowed. */
export function requireTopics(wanted: string[], known: readonly string[]): void {
  const unknown = wanted.find((each) => known.length > 0 && !known.some((topic) => topicCovers(each, topic)));
  if (unknown !== undefined) throw invalid(`"${unknown}" is not a topic; use ${known.join(', ')}`);
}

function typeViews(): { type: string }[] {
  const fieldsOf = (names: string[]): object[] =>
    names.map((name) => ({ key: name.replace('?', ''), type: 'text', required: !name.endsWith('?') }));
  return [...DESTINATION_TYPES].map(([type, { label, config, credentials }]) => ({
    type,
    label,
    config_fields: fieldsOf(config),
    credential_fields: fieldsOf(credentials),
  }));
}

const typeSchema = z.looseObject({ type: z.string(), label: z.string() });

export const outpostSettingsEndpoints = [
  endpoint({
    route: 'GET /config',
    summary: "Get the project's settings",
    response: stringsSchema,
    run: ({ hub }) => ({ ...DEFAULTS, ...hub.store.outpostConfig }),
  }),
  endpoint({
    route: 'PATCH /config',
    summary: 'Change settings. Values are text, and null restores the default',
    body: z.record(z.string(), z.string().nullable()),
    response: stringsSchema,
    run({ hub, body }) {
      const merged = Object.entries({ ...hub.store.outpostConfig, ...body });
      const config = Object.fromEntries(merged.flatMap(([name, value]) => (value === null ? [] : [[name, value]])));
      parseInput(settingsSchema, { ...DEFAULTS, ...config }, 'body');
      hub.store.outpostConfig = config;
      return { ...DEFAULTS, ...config };
    },
  }),
  endpoint({
    route: 'GET /topics',
    summary: 'List the topics that can be published',
    response: z.array(z.string()),
    run: ({ hub }) => settingsOf(hub).TOPICS,
  }),
  endpoint({
    route: 'GET /destination-types',
    summary: 'List the types of destination, with their fields',
    response: z.array(typeSchema),
    run: typeViews,
  }),
  endpoint({
    route: 'GET /destination-types/:type',
    summary: 'Get one type of destination',
    response: typeSchema,
    run({ param }) {
      const found = typeViews().find(({ type }) => type === param('type'));
      if (!found) throw notFound(`The destination type ${param('type')}`);
      return found;
    },
  }),
];
