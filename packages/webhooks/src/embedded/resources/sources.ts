import { z } from 'zod';
import { INGEST_PATH } from '../../addresses.ts';
import { withVerification } from '../gateway/verification.ts';
import { includes, type Query } from '../http/endpoint.ts';
import { invalid } from '../http/errors.ts';
import { fields } from '../http/lists.ts';
import { type Hub, insert, newStamps, update } from '../hub.ts';
import { type Source, type SourceRow, sourceConfigSchema, sourceSchema } from '../model/resources.ts';
import { nameSchema } from '../model/rules.ts';
import { type Collection, collectionEndpoints, switchEndpoints, withDisabled } from './collection.ts';
import { connectionsOf, removeConnectionsOf } from './dependents.ts';

export const sourceInputSchema = z.strictObject({
  name: nameSchema.optional().describe('Required for a new source.'),
  description: z.string().max(500).nullish(),
  type: z
    .string()
    .regex(/^[A-Z][A-Z0-9_]{0,60}$/, 'write a type in capitals, such as WEBHOOK')
    .optional()
    .describe('WEBHOOK (the default), or a provider such as STRIPE, ELEVENLABS, GITHUB or SHOPIFY.'),
  config: sourceConfigSchema.strict().nullish(),
});

export function sourceView(hub: Hub, row: SourceRow, query: Query = {}): Source {
  const { auth, ...open } = row.config;
  return {
    ...row,
    url: `${hub.origin}${INGEST_PATH}/${row.id}`,
    authenticated: Boolean(auth),
    config: includes(query, 'config.auth') ? row.config : open,
  };
}

export const sources: Collection<SourceRow, z.infer<typeof sourceInputSchema>> = {
  path: 'sources',
  noun: 'source',
  table: (hub) => hub.store.sources,
  input: sourceInputSchema,
  output: sourceSchema,
  filters: withDisabled(fields<SourceRow>('id', 'name', 'type')),
  view: sourceView,
  create(hub, { name, description = null, type = 'WEBHOOK', config }) {
    if (!name) throw invalid('a new source needs a name');
    const checked = withVerification(type, { custom_response: null, ...config });
    checked.allowed_http_methods ??= ['POST', 'PUT', 'PATCH', 'DELETE'];
    return insert(hub.store.sources, {
      ...newStamps(hub, 'src'),
      name,
      description,
      type,
      config: checked,
      disabled_at: null,
    });
  },
  change(hub, row, { type = row.type, config, ...rest }) {
    // New credentials may be of another scheme, and a null for either field turns verification off.
    const replaced = config?.auth !== undefined || config?.auth_type === null;
    const kept = replaced ? { ...row.config, auth: null, auth_type: null } : row.config;
    return update(hub, row, { ...rest, type, config: withVerification(type, { ...kept, ...config }) });
  },
  beforeDelete: removeConnectionsOf,
};

export const sourceEndpoints = [...collectionEndpoints(sources), ...switchEndpoints(sources, connectionsOf)];
