import { isDeepStrictEqual } from 'node:util';
import { type ApiClient, listAll, unlessMissing } from '../client.ts';

/** The fields that a user sets. */
const EDITABLE = {
  sources: ['name', 'description', 'type', 'config'],
  destinations: ['name', 'description', 'type', 'config'],
  transformations: ['name', 'code', 'env'],
  'issue-triggers': ['name', 'configs', 'channels'],
  connections: ['name', 'description', 'rules'],
};
type Kind = keyof typeof EDITABLE;
/** Each after those that it refers to. */
const KINDS: Kind[] = ['sources', 'destinations', 'transformations', 'connections', 'issue-triggers'];

export type Row = { id: string } & Record<string, unknown>;
export type GatewayContents = Partial<Record<Kind, Row[]>>;

function list(api: ApiClient, kind: Kind): Promise<Row[]> {
  return listAll(api, kind === 'transformations' || kind === 'issue-triggers' ? `/${kind}` : `/${kind}?disabled=true`);
}

/** A list leaves out credentials, which are needed to put a row back. */
function inFull(api: ApiClient, kind: Kind, row: Row): Row | Promise<Row> {
  return kind === 'sources' || kind === 'destinations' ? api('GET', `/${kind}/${row.id}?include=config.auth`) : row;
}

export async function recordGateway(api: ApiClient): Promise<GatewayContents> {
  const contents: GatewayContents = {};
  for (const kind of KINDS)
    contents[kind] = await Promise.all((await list(api, kind)).map((row) => inFull(api, kind, row)));
  return contents;
}

export function pick(row: Record<string, unknown>, fields: string[]): Record<string, unknown> {
  return Object.fromEntries(fields.filter((field) => row[field] !== undefined).map((field) => [field, row[field]]));
}

/** Equal but for fields that are null in one and absent in the other. */
export function same(a: unknown, b: unknown): boolean {
  const bare = (value: unknown): unknown => JSON.parse(JSON.stringify([value], (_key, member) => member ?? undefined));
  return isDeepStrictEqual(bare(a), bare(b));
}

/** An update merges settings, so one that a trial added has to be set to null. */
function undoing(before: Row, now: Row, fields: string[]): Record<string, unknown> {
  const body = pick(before, fields);
  for (const field of ['config', 'configs'].filter((each) => each in body)) {
    const cleared = Object.keys(Object(now[field])).map((key) => [key, null]);
    body[field] = { ...Object.fromEntries(cleared), ...Object(body[field]) };
  }
  return body;
}

async function restoreRow(api: ApiClient, kind: Kind, before: Row, listed: Row | undefined): Promise<string> {
  const fields = EDITABLE[kind];
  const ends = { source_id: Object(before.source).id, destination_id: Object(before.destination).id };
  const now = listed
    ? await inFull(api, kind, listed)
    : await api<Row>('PUT', `/${kind}`, { ...pick(before, [...fields, 'type']), ...ends });
  const path = `/${kind}/${now.id}`;
  if (!same(pick(before, fields), pick(now, fields))) await api('PUT', path, undoing(before, now, fields));
  if (!before.disabled_at !== !now.disabled_at)
    await api('PUT', `${path}/${before.disabled_at ? 'disable' : 'enable'}`);
  if (!before.paused_at !== !now.paused_at) await api('PUT', `${path}/${before.paused_at ? 'pause' : 'unpause'}`);
  return now.id;
}

/** Deletes what is not in the contents, undoes edits, and makes again, under a new id, what was deleted. */
export async function resetGateway(api: ApiClient, contents: GatewayContents): Promise<void> {
  const newIds = new Map<unknown, string>();
  const removeAdded = async (kind: Kind): Promise<void> => {
    const kept = (contents[kind] ?? []).map(({ id }) => newIds.get(id) ?? id);
    for (const { id } of await list(api, kind))
      if (!kept.includes(id)) await unlessMissing(api('DELETE', `/${kind}/${id}`));
  };
  for (const kind of ['connections', 'sources', 'destinations', 'issue-triggers'] as const) await removeAdded(kind);

  for (const kind of KINDS) {
    const present = await list(api, kind);
    // Names are unique, so a row that holds another's name gives it up first.
    for (const row of kind === 'connections' ? [] : present) {
      if (!row.name || !contents[kind]?.some(({ id, name }) => name === row.name && id !== row.id)) continue;
      row.name = row.id;
      await api('PUT', `/${kind}/${row.id}`, { name: row.name });
    }
    for (const recorded of contents[kind] ?? []) {
      const before: Row = JSON.parse(JSON.stringify(recorded), (_key, value) => newIds.get(value) ?? value);
      newIds.set(
        recorded.id,
        await restoreRow(
          api,
          kind,
          before,
          present.find(({ id }) => id === recorded.id),
        ),
      );
    }
  }
  // A transformation cannot go while a rule still names it.
  await removeAdded('transformations');
}
