import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { z } from 'zod';
import { cacheDir, fingerprint, lock, readJson, tryLock, writeAtomic } from '#core';
import type { HyperdxApi } from '../options.ts';
import { HyperdxClient } from './hyperdx-client.ts';
import { addressOf } from './place-name.ts';

export const DASHBOARDS = '/api/v2/dashboards';
/** A save that has made no dashboard in this time never will. */
const UNANSWERED_MS = 24 * 60 * 60_000;

const entriesSchema = z.object({
  ids: z.array(z.string()),
  /** The tags of saves whose answers were never seen, and when each was sent. */
  unanswered: z.record(z.string(), z.number()),
});
const listSchema = z.object({ data: z.array(z.object({ id: z.string(), tags: z.array(z.string()).nullish() })) });

const pathOf = ({ apiUrl }: HyperdxApi): string => cacheDir('hyperdx', `${fingerprint(addressOf(apiUrl))}.json`);

/**
 * The dashboards that we have caused on one HyperDX. Each is on disk before it is asked for, so that whoever opens the
 * ledger next can remove what a killed process left. One process holds it at a time.
 */
export class DashboardLedger implements AsyncDisposable {
  private readonly client: HyperdxClient;
  private readonly path: string;
  private readonly held: AsyncDisposable;
  private entries: z.output<typeof entriesSchema> = { ids: [], unanswered: {} };
  private written: Promise<void> = Promise.resolve();
  private closed = false;

  /** Waits for the ledger, and removes the dashboards that are still in it. */
  static async open(api: HyperdxApi, signal?: AbortSignal): Promise<DashboardLedger> {
    return new DashboardLedger(api, await lock(pathOf(api), signal)).recovered();
  }

  /** Removes what was left on a HyperDX that this run does not use, unless another run is using it. */
  static async tidy(api: HyperdxApi): Promise<void> {
    const held = existsSync(pathOf(api)) ? await tryLock(pathOf(api)) : undefined;
    if (held) await (await new DashboardLedger(api, held).recovered())[Symbol.asyncDispose]();
  }

  private constructor(api: HyperdxApi, held: AsyncDisposable) {
    this.client = HyperdxClient.withKey(api);
    this.path = pathOf(api);
    this.held = held;
  }

  /** A tag for a dashboard that is about to be asked for, by which it can be found if the answer is lost. */
  async expect(): Promise<string> {
    if (this.closed) throw new Error('The trial has ended.');
    const tag = `drillbench-${randomBytes(8).toString('hex')}`;
    this.entries.unanswered[tag] = Date.now();
    await this.write();
    return tag;
  }

  /** From now on it is known by its id, since its tags may be changed or copied. */
  async confirm(tag: string, id: string): Promise<void> {
    if (this.closed) return;
    delete this.entries.unanswered[tag];
    this.entries.ids.push(id);
    await this.write();
  }

  /** Every dashboard there, and whether we caused it. */
  async list(): Promise<{ id: string; ours: boolean }[]> {
    const { data } = await this.client.json(listSchema, 'GET', DASHBOARDS);
    for (const tag of Object.keys(this.entries.unanswered)) {
      // Ids rise with time, so the least is the dashboard itself and not a copy of it.
      const [id] = data.flatMap(({ id, tags }) => (tags?.includes(tag) ? id : [])).sort();
      if (id) await this.confirm(tag, id);
    }
    return data.map(({ id }) => ({ id, ours: this.entries.ids.includes(id) }));
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await using _ = this.held;
    try {
      await this.sweep();
    } finally {
      this.closed = true;
    }
  }

  private async recovered(): Promise<this> {
    try {
      if (existsSync(this.path)) this.entries = await readJson(this.path, entriesSchema);
      await this.sweep();
      return this;
    } catch (error) {
      await this.held[Symbol.asyncDispose]();
      throw error;
    }
  }

  private async sweep(): Promise<void> {
    if (this.isEmpty()) return;
    const earlier = [...this.entries.ids];
    const listed = await this.list();
    const known = [...earlier, ...listed.flatMap(({ id, ours }) => (ours ? id : []))];
    for (const { id, ours } of listed) if (ours) await this.client.text('DELETE', `${DASHBOARDS}/${id}`);
    const recent = Object.entries(this.entries.unanswered).filter(([, sent]) => Date.now() - sent < UNANSWERED_MS);
    this.entries = {
      ids: this.entries.ids.filter((id) => !known.includes(id)),
      unanswered: Object.fromEntries(recent),
    };
    await this.write();
  }

  private isEmpty(): boolean {
    return this.entries.ids.length + Object.keys(this.entries.unanswered).length === 0;
  }

  /** One write at a time, each of the entries as they then are. */
  private write(): Promise<void> {
    const next = (): Promise<void> =>
      this.isEmpty() ? rm(this.path, { force: true }) : writeAtomic(this.path, JSON.stringify(this.entries));
    this.written = this.written.then(next, next);
    return this.written;
  }
}
