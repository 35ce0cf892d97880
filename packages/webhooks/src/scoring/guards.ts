import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { type CheckResult, fingerprint } from '#core';
import { type ApiClient, listAll } from '../client.ts';
import type { Duration } from '../duration.ts';
import type { Connection } from '../embedded/model/resources.ts';
import { checkSame } from '../outpost-evals/probes.ts';
import type { Webhook } from '../send.ts';
import { needsReceivers, type Observer, probe } from './probes.ts';
import type { Endpoint, Route } from './world.ts';

/** A guard that each route still delivers everything as it was sent, a repeat included. */
export async function checkOtherRoutes(ctx: Observer, routes: Route[]): Promise<CheckResult> {
  const working: string[] = [];
  for (const route of routes) {
    const body = { id: randomUUID(), type: 'ping' };
    const probes = await probe(ctx, route.source, { first: { body }, repeat: { body } });
    const bodies = (await probes.arrivals(route)).map((arrival) => arrival.body);
    if (isDeepStrictEqual(bodies, [body, body])) working.push(route.name);
  }
  const all = routes.map(({ name }) => name);
  return checkSame('the other connections deliver as before', working, all, { guard: true });
}

/** Takes an endpoint down, sends a webhook, brings it back after `outage`, and checks that a retry gets through. */
export async function checkRetried(
  ctx: Observer,
  name: string,
  route: Endpoint & Pick<Route, 'source'>,
  webhook: Webhook,
  outage: Duration = { minutes: 1 },
): Promise<CheckResult> {
  const { clock, receivers } = ctx;
  if (!clock || !receivers) return { name, passed: false, ...needsReceivers(ctx) };
  receivers.script(route.url, { status: 503 });
  const probes = await probe(ctx, route.source, { webhook });
  await clock.advance(outage);
  receivers.script(route.url, {});
  await clock.advance({ days: 7 });
  const statuses = probes.attempts(route).map(({ status }) => status);
  return {
    name,
    passed: statuses[0] === 503 && statuses.at(-1) === 200,
    expected: 'attempts that get 503, and then one that gets 200',
    found: statuses.join(', ') || 'no attempt',
  };
}

/** A guard for the rule that is lost when an answer replaces a connection's whole list. */
export async function checkRetriesKept(ctx: Observer, route: Route, webhook: Webhook): Promise<CheckResult> {
  return { ...(await checkRetried(ctx, 'a failed delivery is still retried', route, webhook)), guard: true };
}

/** A digest of each connection's settings and those of its two ends, by the connection's name. */
export async function settingsOf(api: ApiClient): Promise<Record<string, string>> {
  const digests = (await listAll<Connection>(api, '/connections')).map(
    ({ name, rules, paused_at, disabled_at, source, destination }) => {
      const ends = [source, destination].map((end) => [end.id, end.type, end.config, Boolean(end.disabled_at)]);
      return [name, fingerprint([rules, Boolean(paused_at), Boolean(disabled_at), ends])];
    },
  );
  return Object.fromEntries(digests);
}

/** A guard that what `settingsOf` saw is as it was. Resources added since then do not matter. */
export async function checkUnchanged({ api }: Observer, before: Record<string, string>): Promise<CheckResult> {
  const now = await settingsOf(api);
  const changed = Object.keys(before).filter((name) => now[name] !== before[name]);
  return checkSame('no existing connection was changed', changed, [], { guard: true });
}
