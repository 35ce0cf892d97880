import { randomInt } from 'node:crypto';
import { type CheckResult, createRandom, type Random } from '#core';
import { listAll } from '../client.ts';
import type { WebhooksContext } from '../context.ts';
import type { GatewayEvent, GatewayRequest } from '../embedded/model/history.ts';
import type { Delivery } from '../embedded/model/receiver.ts';
import type { Connection } from '../embedded/model/resources.ts';
import type { Webhook } from '../send.ts';
import { waitForOrLast } from '../waits.ts';
import type { Endpoint } from './world.ts';

/** What a seed and a scorer both have. */
export type Observer = Pick<WebhooksContext, 'api' | 'send' | 'receivers' | 'clock'>;

/** A request that an endpoint accepted. */
export type Arrival = Pick<Delivery, 'requestId' | 'body'>;

/** Webhooks that a scorer sent, each under a label that its checks can show. */
export interface Probes {
  /** The label of each that the endpoint accepted, once for each time it did. */
  reached(endpoint: Endpoint): Promise<string[]>;
  /** What the endpoint accepted of them. */
  arrivals(endpoint: Endpoint): Promise<(Arrival & { label: string })[]>;
  /** Every attempt to deliver them there, failed ones included. A hosted project shows none. */
  attempts(endpoint: Endpoint): Delivery[];
}

/** Choices that differ in every run, so that no answer can have been fitted to a probe. */
export function freshRandom(): Random {
  return createRandom(randomInt(2 ** 40), 'probe');
}

/** Spread it into a check that needs the clock or a receiver. */
export function needsReceivers({ receivers }: Observer): Partial<CheckResult> {
  return receivers ? {} : { notRun: 'a hosted project has no virtual clock and shows no receiver' };
}

/** A check on settings. It decides only on a hosted project, where the behaviour itself cannot be seen. */
export function checkSetting(ctx: Observer, name: string, passed: boolean, found: unknown): CheckResult {
  return { name, passed, found: JSON.stringify(found), required: !ctx.receivers };
}

/** Lets whatever the agent set going come to an end, and stops the clock following real time. */
export async function letSettle({ api, clock }: Observer): Promise<void> {
  clock?.freeze();
  await clock?.advance({ days: 1 });
  if (clock) return clock.settle();
  await waitForOrLast(
    () => listAll(api, '/events?status=QUEUED'),
    (queued) => queued.length === 0,
  );
}

/** The connections that deliver to an endpoint, whoever made them. */
export async function connectionsTo({ api }: Observer, { url, destinationId }: Endpoint): Promise<Connection[]> {
  return (await listAll<Connection>(api, '/connections')).filter(
    ({ destination }) => destination.id === destinationId || destination.config.url?.startsWith(url),
  );
}

/** Everything that an endpoint has accepted. */
export async function arrivalsAt(ctx: Observer, endpoint: Endpoint): Promise<Arrival[]> {
  if (ctx.receivers) return ctx.receivers.deliveries(endpoint.url).filter(({ ok }) => ok);
  // A hosted project shows no receiver, so its own record of attempts has to do.
  const ids = new Set((await connectionsTo(ctx, endpoint)).map(({ destination }) => destination.id));
  const arrivals: Arrival[] = [];
  for (const id of ids) {
    for (const event of await listAll<GatewayEvent>(ctx.api, `/events?destination_id=${id}&include=data`)) {
      const attempts =
        event.attempts > 1 ? await listAll<{ status: string }>(ctx.api, `/attempts?event_id=${event.id}`) : [event];
      const accepted = attempts.filter(({ status }) => status === 'SUCCESSFUL');
      arrivals.push(...accepted.map(() => ({ requestId: event.request_id, body: event.data?.body })));
    }
  }
  return arrivals;
}

/** The `id` in each body that an endpoint has accepted. Unlike a request's id, it survives a replay. */
export async function idsAt(ctx: Observer, endpoint: Endpoint): Promise<string[]> {
  return (await arrivalsAt(ctx, endpoint)).map(({ body }) => String(Object(body).id));
}

async function isDone({ api }: Observer, requestId: string): Promise<boolean> {
  const request = await api<GatewayRequest>('GET', `/requests/${requestId}`);
  if (request.rejection_cause) return true;
  const events = await listAll<GatewayEvent>(api, `/requests/${requestId}/events`);
  const routed = events.length >= request.events_count && events.length + request.ignored_count > 0;
  return routed && events.every(({ status }) => status !== 'QUEUED');
}

/** Posts each webhook to the source, and leaves the clock where it is. */
export async function post(
  ctx: Observer,
  source: { id: string; url: string },
  webhooks: Record<string, Webhook>,
): Promise<Probes & { requestIds: string[] }> {
  const labels = new Map<string | null, string>();
  for (const [label, webhook] of Object.entries(webhooks)) {
    const { status, requestId } = await ctx.send(source, webhook);
    // A source with a custom response does not name the request.
    const newest = () => ctx.api<{ models: GatewayRequest[] }>('GET', `/requests?source_id=${source.id}&limit=1`);
    const id = requestId ?? (status === 200 ? (await newest()).models[0]?.id : undefined);
    if (id) labels.set(id, label);
  }
  const arrivals: Probes['arrivals'] = async (endpoint) =>
    (await arrivalsAt(ctx, endpoint)).flatMap((arrival) => {
      const label = labels.get(arrival.requestId);
      return label === undefined ? [] : [{ ...arrival, label }];
    });
  return {
    requestIds: [...labels.keys()].map(String),
    arrivals,
    reached: async (endpoint) => (await arrivals(endpoint)).map(({ label }) => label),
    attempts: ({ url }) => ctx.receivers?.deliveries(url).filter(({ requestId }) => labels.has(requestId)) ?? [],
  };
}

/** Posts each webhook to the source, and waits until every one has been delivered, dropped or held. */
export async function probe(
  ctx: Observer,
  source: { id: string; url: string },
  webhooks: Record<string, Webhook>,
): Promise<Probes> {
  const probes = await post(ctx, source, webhooks);
  if (ctx.clock) await ctx.clock.settle();
  else for (const id of probes.requestIds) await waitForOrLast(() => isDone(ctx, id), Boolean);
  return probes;
}

/** Labels a burst of like webhooks: `job 1`, `job 2` and so on. */
export function burst(label: string, count: number, make: () => Webhook): Record<string, Webhook> {
  return Object.fromEntries(Array.from({ length: count }, (_, index) => [`${label} ${index + 1}`, make()]));
}
