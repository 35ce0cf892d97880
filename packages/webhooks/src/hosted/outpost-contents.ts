import { type ApiClient, listAll, unlessMissing } from '../client.ts';
import { pick, type Row, same } from './gateway-contents.ts';

const OPERATORS = '/operator-events/destinations';
const EDITABLE = ['topics', 'filter', 'config', 'metadata', 'delivery_metadata'];

export interface OutpostContents {
  config: Record<string, string | null>;
  tenants: Row[];
  /** By the path that lists them. */
  destinations: Record<string, Row[]>;
}

const tenantPath = (id: string): string => `/tenants/${encodeURIComponent(id)}`;

/** The service answers 404 for operator destinations until the first is made. */
async function destinationsAt(outpost: ApiClient, path: string): Promise<Row[]> {
  return (await unlessMissing(listAll<Row>(outpost, path))) ?? [];
}

export async function recordOutpost(outpost: ApiClient): Promise<OutpostContents> {
  const tenants = await listAll<Row>(outpost, '/tenants');
  const destinations: OutpostContents['destinations'] = {};
  for (const path of [OPERATORS, ...tenants.map(({ id }) => `${tenantPath(id)}/destinations`)]) {
    destinations[path] = await destinationsAt(outpost, path);
  }
  return { config: await outpost('GET', '/config'), tenants, destinations };
}

async function resetDestinations(outpost: ApiClient, path: string, recorded: Row[]): Promise<void> {
  const present = await destinationsAt(outpost, path);
  // Only a webhook's credentials can be read back; the others come masked.
  const editable = ({ type }: Row): string[] => (type === 'webhook' ? [...EDITABLE, 'credentials'] : EDITABLE);
  const kept = present.filter((now) => recorded.some(({ id, type }) => id === now.id && type === now.type));
  for (const row of present) if (!kept.includes(row)) await outpost('DELETE', `${path}/${encodeURIComponent(row.id)}`);
  for (const before of recorded) {
    const now =
      kept.find(({ id }) => id === before.id) ??
      (await outpost<Row>('POST', path, pick(before, ['id', 'type', 'credentials', ...EDITABLE])));
    const own = `${path}/${encodeURIComponent(now.id)}`;
    const wanted = pick(before, editable(before));
    if (!same(wanted, pick(now, editable(now)))) await outpost('PATCH', own, wanted);
    if (!before.disabled_at !== !now.disabled_at)
      await outpost('PUT', `${own}/${before.disabled_at ? 'disable' : 'enable'}`);
  }
}

export async function resetOutpost(
  outpost: ApiClient,
  { config, tenants, destinations }: OutpostContents,
): Promise<void> {
  const settings = await outpost<OutpostContents['config']>('GET', '/config');
  const changed = Object.keys({ ...settings, ...config }).filter((name) => settings[name] !== config[name]);
  if (changed.length > 0)
    await outpost('PATCH', '/config', Object.fromEntries(changed.map((name) => [name, config[name] ?? null])));

  const present = await listAll<Row>(outpost, '/tenants');
  for (const { id } of present)
    if (!tenants.some((tenant) => tenant.id === id)) await outpost('DELETE', tenantPath(id));
  for (const { id, metadata = null } of tenants) {
    const now = present.find((tenant) => tenant.id === id);
    if (!now || !same(now.metadata, metadata)) await outpost('PUT', tenantPath(id), { metadata });
  }
  for (const [path, recorded] of Object.entries(destinations)) await resetDestinations(outpost, path, recorded);
}
