import { randomUUID } from 'node:crypto';
import type { CheckResult } from '#core';
import { type ApiClient, listAll, unlessMissing } from '../client.ts';
import type { WebhooksContext } from '../context.ts';
import type { OutpostAttempt, OutpostDestination, OutpostEvent } from '../embedded/model/outpost.ts';
import { waitForOrLast } from '../waits.ts';
import { BILLING_TOPICS, type Subscription } from './customers.ts';

type Context = Pick<WebhooksContext, 'outpost' | 'receivers' | 'clock'>;

export function outpostOf({ outpost }: Pick<Context, 'outpost'>): ApiClient {
  if (!outpost) throw new Error('this project has no Outpost; add `requires: outpost` to PROMPT.md');
  return outpost;
}

export async function tenantDestinations(ctx: Pick<Context, 'outpost'>, tenant: string): Promise<OutpostDestination[]> {
  return (await unlessMissing(listAll<OutpostDestination>(outpostOf(ctx), `/tenants/${tenant}/destinations`))) ?? [];
}

/** The `reference` of each event that an address accepted, once for each time it did. */
export async function referencesReceived(
  ctx: Omit<Context, 'clock'>,
  tenant: string,
  address: string,
): Promise<unknown[]> {
  if (ctx.receivers)
    return ctx.receivers.deliveries(address).flatMap(({ ok, body }) => (ok ? [Object(body).reference] : []));
  // A hosted project shows no receiver, so its own record of attempts has to do.
  const outpost = outpostOf(ctx);
  const there = (await tenantDestinations(ctx, tenant)).filter(({ config }) => Object.values(config).includes(address));
  const events = await listAll<OutpostEvent>(outpost, `/events?tenant_id=${tenant}`);
  return (await listAll<OutpostAttempt>(outpost, `/attempts?tenant_id=${tenant}&status=success`))
    .filter((attempt) => there.some(({ id }) => id === attempt.destination_id))
    .map((attempt) => events.find(({ id }) => id === attempt.event_id)?.data.reference);
}

/** Publishes a fresh event on every topic. The function it resolves to lists the topics of those that an address accepted. */
export async function probeTopics(ctx: Context, tenant: string): Promise<(address: string) => Promise<string[]>> {
  const outpost = outpostOf(ctx);
  const topicOf = new Map<unknown, string>();
  const ids: string[] = [];
  let expected = 0;
  for (const topic of Object.keys(BILLING_TOPICS)) {
    const reference = randomUUID();
    topicOf.set(reference, topic);
    const event = { tenant_id: tenant, topic, data: { reference }, eligible_for_retry: false };
    const published = await outpost<{ id: string; destination_ids: string[] }>('POST', '/publish', event);
    ids.push(published.id);
    expected += published.destination_ids.length;
  }
  await waitForOrLast(
    () => listAll<OutpostAttempt>(outpost, `/attempts?tenant_id=${tenant}`),
    (attempts) => attempts.filter(({ event_id }) => ids.includes(event_id)).length >= expected,
  );
  return async (address) =>
    (await referencesReceived(ctx, tenant, address)).flatMap((each) => topicOf.get(each) ?? []).sort();
}

/** A check that two lists hold the same items the same number of times. */
export function checkSame(
  name: string,
  found: unknown[],
  expected: unknown[],
  more?: Partial<CheckResult>,
): CheckResult {
  const shown = (items: unknown[]): string => items.map(String).sort().join(', ') || 'none';
  return { name, passed: shown(found) === shown(expected), expected: shown(expected), found: shown(found), ...more };
}

/** A guard that each of these customers still gets its own topics, and no others. */
export async function checkOtherCustomers(ctx: Context, others: Subscription[]): Promise<CheckResult> {
  const found: string[] = [];
  const expected: string[] = [];
  for (const { tenant, url, topics } of others) {
    const arrived = await (await probeTopics(ctx, tenant))(url);
    found.push(...arrived.map((topic) => `${tenant} ${topic}`));
    expected.push(
      ...(topics.includes('*') ? Object.keys(BILLING_TOPICS) : topics).map((topic) => `${tenant} ${topic}`),
    );
  }
  return checkSame('other customers get what they got before', found, expected, { guard: true });
}
