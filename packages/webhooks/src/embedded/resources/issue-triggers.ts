import { z } from 'zod';
import { invalid, parseInput } from '../http/errors.ts';
import { fields } from '../http/lists.ts';
import { type Hub, insert, newStamps, timestamp } from '../hub.ts';
import {
  channelsSchema,
  type IssueTrigger,
  issueTriggerSchema,
  issueTypeSchema,
  type TriggerKind,
  triggerKindSchema,
} from '../model/issues.ts';
import { type Collection, collectionEndpoints, switchEndpoints, withDisabled } from './collection.ts';

const DEFAULT_CONFIGS: { [Kind in TriggerKind as Kind['type']]: Kind['configs'] } = {
  delivery: { strategy: 'first_attempt', connections: '*' },
  transformation: { log_level: 'warn', transformations: '*' },
  backpressure: { delay: 600_000, destinations: '*' },
  request: { rejection_causes: '*', sources: '*' },
};

const inputSchema = z.strictObject({
  name: z.string().min(1).max(255).nullish(),
  type: issueTypeSchema.optional().describe('Required for a new trigger.'),
  configs: z.looseObject({}).optional().describe("The type's own settings, as in the response."),
  channels: channelsSchema.nullish().describe('Required for a new trigger. An empty object notifies nobody.'),
  disabled_at: z.iso.datetime({ offset: true }).nullish(),
});

const issueTriggers: Collection<IssueTrigger, z.infer<typeof inputSchema>> = {
  path: 'issue-triggers',
  noun: 'issue trigger',
  table: (hub) => hub.store.issueTriggers,
  input: inputSchema,
  output: issueTriggerSchema,
  filters: withDisabled(fields<IssueTrigger>('id', 'name', 'type')),
  view: (_hub, row) => row,
  create(hub, { name = null, type, configs, channels, disabled_at = null }) {
    if (!type || channels === undefined) throw invalid('a new issue trigger needs a type and channels');
    const kind = parseInput(triggerKindSchema, { type, configs: { ...DEFAULT_CONFIGS[type], ...configs } }, 'body');
    return insert(hub.store.issueTriggers, {
      ...newStamps(hub, 'it'),
      name,
      ...kind,
      channels: channels ?? {},
      disabled_at,
    });
  },
  change(hub, row, { type = row.type, configs, channels = row.channels, ...rest }) {
    if (type !== row.type) throw invalid("an issue trigger's type cannot be changed");
    const kind = parseInput(triggerKindSchema, { type, configs: { ...row.configs, ...configs } }, 'body');
    return Object.assign(row, rest, kind, { channels: channels ?? {}, updated_at: timestamp(hub) });
  },
};

/** A new project's triggers: one of each type, covering everything and notifying nobody. */
export function addDefaultTriggers(hub: Hub): void {
  for (const type of issueTypeSchema.options) issueTriggers.create(hub, { type, channels: {} });
}

export const issueTriggerEndpoints = [...collectionEndpoints(issueTriggers), ...switchEndpoints(issueTriggers)];
