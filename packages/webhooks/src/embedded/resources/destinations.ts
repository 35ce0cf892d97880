import { z } from 'zod';
import { dispatch } from '../gateway/delivery.ts';
import { destinationAuth } from '../gateway/outbound.ts';
import { includes, type Query } from '../http/endpoint.ts';
import { invalid } from '../http/errors.ts';
import { fields } from '../http/lists.ts';
import { insert, newStamps, update } from '../hub.ts';
import {
  type Destination,
  type DestinationConfig,
  destinationConfigSchema,
  destinationSchema,
} from '../model/resources.ts';
import { nameSchema } from '../model/rules.ts';
import { type Collection, collectionEndpoints, switchEndpoints, withDisabled } from './collection.ts';
import { connectionsOf, removeConnectionsOf } from './dependents.ts';

export const destinationInputSchema = z.strictObject({
  name: nameSchema.optional().describe('Required for a new destination.'),
  description: z.string().max(500).nullish(),
  type: destinationSchema.shape.type.optional(),
  config: destinationConfigSchema.strict().nullish(),
});

const DEFAULT_CONFIG: DestinationConfig = {
  rate_limit: null,
  rate_limit_period: 'second',
  http_method: null,
  path_forwarding_disabled: false,
  auth_type: 'HOOKDECK_SIGNATURE',
};

function checked(type: Destination['type'], { url, path, ...shared }: DestinationConfig): DestinationConfig {
  if (type === 'HTTP' && !url) throw invalid('config.url is required for an HTTP destination');
  destinationAuth(shared);
  if (type === 'MOCK_API') return shared;
  return type === 'CLI' ? { path: path ?? '/', ...shared } : { url, ...shared };
}

export function destinationView(row: Destination, query: Query = {}): Destination {
  const { auth: _, ...open } = row.config;
  return includes(query, 'config.auth') ? row : { ...row, config: open };
}

export const destinations: Collection<Destination, z.infer<typeof destinationInputSchema>> = {
  path: 'destinations',
  noun: 'destination',
  table: (hub) => hub.store.destinations,
  input: destinationInputSchema,
  output: destinationSchema,
  filters: withDisabled(fields<Destination>('id', 'name', 'type')),
  view: (_hub, row, query) => destinationView(row, query),
  create(hub, { name, description = null, type = 'HTTP', config }) {
    if (!name) throw invalid('a new destination needs a name');
    const row = { name, description, type, config: checked(type, { ...DEFAULT_CONFIG, ...config }), disabled_at: null };
    return insert(hub.store.destinations, { ...newStamps(hub, 'des'), ...row });
  },
  change(hub, row, { type = row.type, config, ...rest }) {
    update(hub, row, { ...rest, type, config: checked(type, { ...row.config, ...config }) });
    dispatch(hub, row.id);
    return row;
  },
  beforeDelete: removeConnectionsOf,
};

export const destinationEndpoints = [
  ...collectionEndpoints(destinations),
  ...switchEndpoints(destinations, connectionsOf),
];
