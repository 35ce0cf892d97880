import { z } from 'zod';
import { enqueue, withdraw } from '../gateway/delivery.ts';
import { endpoint, rowById } from '../http/endpoint.ts';
import { invalid } from '../http/errors.ts';
import { fields } from '../http/lists.ts';
import { type Hub, insert, newStamps, rowsOf, timestamp, update } from '../hub.ts';
import { type Connection, type ConnectionRow, connectionSchema } from '../model/resources.ts';
import { nameSchema, type Rule, type RulesInput, rulesInputSchema } from '../model/rules.ts';
import {
  type Collection,
  collectionEndpoints,
  findByName,
  switchEndpoints,
  upsert,
  withDisabled,
} from './collection.ts';
import { cancelPendingEvents } from './dependents.ts';
import { destinationInputSchema, destinations, destinationView } from './destinations.ts';
import { sourceInputSchema, sources, sourceView } from './sources.ts';
import { transformations } from './transformations.ts';

const inputSchema = z.strictObject({
  name: nameSchema.nullish(),
  description: z.string().max(500).nullish(),
  source_id: z.string().nullish(),
  source: sourceInputSchema.nullish().describe('Created, or updated by name, in place of source_id.'),
  destination_id: z.string().nullish(),
  destination: destinationInputSchema.nullish().describe('Created, or updated by name, in place of destination_id.'),
  rules: rulesInputSchema.nullish(),
});
type Input = z.infer<typeof inputSchema>;

function view(hub: Hub, { source_id, destination_id, ...row }: ConnectionRow): Connection {
  const source = sourceView(hub, rowById(hub, hub.store.sources, source_id));
  const destination = destinationView(rowById(hub, hub.store.destinations, destination_id));
  return { ...row, full_name: `${source.name} -> ${row.name ?? destination.name}`, source, destination };
}

function storedRules(hub: Hub, rules: RulesInput): Rule[] {
  return rules.map((rule) => {
    if (rule.type !== 'transform') return rule;
    const { id } = rule.transformation
      ? upsert(transformations, hub, rule.transformation)
      : rowById(hub, hub.store.transformations, rule.transformation_id ?? '');
    return { type: 'transform', transformation_id: id };
  });
}

/** The ids of the ends that the input names. A new inline end has no id yet, and is given as its name. */
function namedEnds(hub: Hub, { source, source_id, destination, destination_id }: Input): (string | null | undefined)[] {
  return [
    source ? (findByName(hub.store.sources, source.name)?.id ?? source.name) : source_id,
    destination ? (findByName(hub.store.destinations, destination.name)?.id ?? destination.name) : destination_id,
  ];
}

const connections: Collection<ConnectionRow, Input> = {
  path: 'connections',
  noun: 'connection',
  table: (hub) => hub.store.connections,
  input: inputSchema,
  output: connectionSchema,
  filters: withDisabled(fields<ConnectionRow>('id', 'name', 'source_id', 'destination_id', 'paused_at')),
  view,
  find(hub, input) {
    const [sourceId, destinationId] = namedEnds(hub, input);
    return rowsOf(hub.store.connections, (row) => {
      if (input.name) return row.name === input.name && (!sourceId || row.source_id === sourceId);
      return row.source_id === sourceId && row.destination_id === destinationId;
    })[0];
  },
  create(hub, { name = null, description = null, source, source_id, destination, destination_id, rules }) {
    if (!(source || source_id) || !(destination || destination_id)) {
      throw invalid('a new connection needs source or source_id, and destination or destination_id');
    }
    const from = source ? upsert(sources, hub, source) : rowById(hub, hub.store.sources, source_id ?? '');
    const to = destination
      ? upsert(destinations, hub, destination)
      : rowById(hub, hub.store.destinations, destination_id ?? '');
    const row = { name, description, source_id: from.id, destination_id: to.id, rules: storedRules(hub, rules ?? []) };
    return insert(hub.store.connections, { ...newStamps(hub, 'web'), ...row, disabled_at: null, paused_at: null });
  },
  change(hub, row, input) {
    const { name, description, source, destination, rules } = input;
    const [sourceId, destinationId] = namedEnds(hub, input);
    if ((sourceId ?? row.source_id) !== row.source_id || (destinationId ?? row.destination_id) !== row.destination_id) {
      throw invalid("a connection's source and destination cannot be changed; create another connection");
    }
    if (source) sources.change(hub, rowById(hub, hub.store.sources, row.source_id), source);
    if (destination) destinations.change(hub, rowById(hub, hub.store.destinations, row.destination_id), destination);
    return update(hub, row, {
      name,
      description,
      rules: rules === undefined ? undefined : storedRules(hub, rules ?? []),
    });
  },
  beforeDelete: cancelPendingEvents,
};

export const connectionEndpoints = [
  ...collectionEndpoints(connections),
  ...switchEndpoints(connections),
  endpoint({
    route: 'PUT /connections/:id/pause',
    summary: "Hold a connection's events until it is unpaused",
    response: connectionSchema,
    run({ hub, param }) {
      const row = rowById(hub, hub.store.connections, param('id'));
      for (const { eventId } of hub.store.queues.get(row.destination_id)?.tickets ?? []) {
        const event = hub.store.events.get(eventId);
        if (event?.webhook_id === row.id) withdraw(hub, update(hub, event, { status: 'HOLD' }));
      }
      return view(hub, update(hub, row, { paused_at: row.paused_at ?? timestamp(hub) }));
    },
  }),
  endpoint({
    route: 'PUT /connections/:id/unpause',
    summary: "Deliver a connection's held events, and carry on",
    response: connectionSchema,
    run({ hub, param }) {
      const row = update(hub, rowById(hub, hub.store.connections, param('id')), { paused_at: null });
      const held = rowsOf(hub.store.events, (event) => event.webhook_id === row.id && event.status === 'HOLD');
      for (const event of held) enqueue(hub, event, 'UNPAUSE');
      return view(hub, row);
    },
  }),
];
