import { type ApiClient, listAll, unlessMissing } from '../client.ts';
import type { SeedContext } from './define-seed.ts';
import { REFERENCE, type SeedFile, type Step } from './seed-file.ts';

type Ids = Record<string, string>;

function withIds<Value>(value: Value, ids: Ids): Value {
  return JSON.parse(JSON.stringify(value).replace(REFERENCE, (written, name) => ids[name] ?? written));
}

async function runSteps(api: ApiClient, steps: Step[], ids: Ids, ownId = '{id}'): Promise<void> {
  for (const { method, path, body } of withIds(steps, ids)) await api(method, path.replaceAll('{id}', ownId), body);
}

/** Applies `remote/seed.json`, and resolves to each resource's id by its ref. */
export async function applySeedFile(file: SeedFile, seed: SeedContext): Promise<Ids> {
  const ids: Ids = {};
  const urls = new Map<string | undefined, string | undefined>();
  for (const [url, script] of Object.entries(file.receivers)) seed.receivers?.script(url, script);
  for (const { kind, ref, body, then } of file.resources) {
    const { id, url } = await seed.api<{ id: string; url?: string }>('POST', `/${kind}`, withIds(body, ids));
    if (ref) ids[ref] = id;
    urls.set(ref, url);
    await runSteps(seed.api, then, ids, id);
  }
  for (const { source, bodyBytes, body, headers, count } of file.events) {
    const webhook = { headers, body: bodyBytes ? { padding: 'x'.repeat(bodyBytes) } : JSON.stringify(body ?? {}) };
    for (let sent = 0; sent < count; sent++) await seed.send({ url: urls.get(source) ?? '' }, webhook);
  }
  await seed.settle();
  await runSteps(seed.api, file.after, ids);
  if (file.outpost) await applyOutpost(file.outpost, seed, ids);
  return ids;
}

async function applyOutpost(
  part: NonNullable<SeedFile['outpost']>,
  { outpost, settle }: SeedContext,
  ids: Ids,
): Promise<void> {
  const operators = '/operator-events/destinations';
  const cleared =
    part.clearOperatorEventDestinations && (await unlessMissing(listAll<{ id: string }>(outpost, operators)));
  for (const { id } of cleared || []) await outpost('DELETE', `${operators}/${id}`);
  for (const { id, topics, destinations } of part.tenants) {
    const tenant = `/tenants/${encodeURIComponent(id)}`;
    await unlessMissing(outpost('DELETE', tenant));
    await outpost('PUT', tenant, { topics });
    for (const { ref, ...destination } of destinations) {
      const created = await outpost<{ id: string }>('POST', `${tenant}/destinations`, destination);
      if (ref) ids[ref] = created.id;
    }
  }
  for (const { tenant, topic, data, count } of part.publish) {
    for (let sent = 0; sent < count; sent++) await outpost('POST', '/publish', { tenant_id: tenant, topic, data });
  }
  await settle();
  await runSteps(outpost, part.after, ids);
}
