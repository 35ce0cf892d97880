import type { ReceiverScript } from '../embedded/model/receiver.ts';
import type { Connection } from '../embedded/model/resources.ts';
import type { Rule } from '../embedded/model/rules.ts';
import type { SeedContext } from '../seed/define-seed.ts';
import type { Webhook } from '../send.ts';

const COMPANIES = ['fernhill', 'larkspur', 'copperpot', 'tidewater', 'maplewick', 'stonebridge'];
const BYSTANDERS = [
  { source: 'code-host', destination: 'deploy-bot', type: 'push' },
  { source: 'status-page', destination: 'ops-dashboard', type: 'component.updated' },
  { source: 'hr-system', destination: 'badge-printer', type: 'employee.hired' },
  { source: 'calendar', destination: 'room-display', type: 'meeting.booked' },
];

/** An everyday retry rule: three more tries, five minutes apart. */
export const RETRIES: Rule = { type: 'retry', strategy: 'linear', interval: 300_000, count: 3 };

/** Where deliveries go. A hosted project, whose mock addresses change, knows it by `destinationId` as well. */
export interface Endpoint {
  url: string;
  destinationId?: string;
}

/** A seeded connection, as a scorer remembers it. */
export interface Route extends Endpoint {
  name: string;
  connectionId: string;
  source: { id: string; name: string; url: string };
  destination: string;
  destinationId: string;
}

interface RouteSpec {
  source: string;
  destination: string;
  rules?: Rule[];
  /** The default is an address of the company's, named after the destination. */
  url?: string;
  script?: ReceiverScript;
  descriptions?: { source?: string; destination?: string; connection?: string };
}

/** A company whose project already has connections that the task is not about. */
export interface World {
  /** Those connections. Give them to `checkOtherRoutes`. */
  others: Route[];
  /** The company's address for a service. */
  urlOf(service: string): string;
  connect(spec: RouteSpec): Promise<Route>;
}

/** Starts a seed, a fortnight before the agent does. */
export async function openWorld(seed: SeedContext): Promise<World> {
  const company = seed.random.pick(COMPANIES);
  const urlOf = (service: string): string => `https://${service}.${company}.example/webhooks`;
  async function connect({ source, destination, rules, descriptions = {}, ...spec }: RouteSpec): Promise<Route> {
    const name = `${source}-to-${destination}`;
    const url = await seed.endpoint(spec.url ?? urlOf(destination), spec.script);
    const made = await seed.api<Connection>('PUT', '/connections', {
      name,
      rules,
      description: descriptions.connection,
      source: { name: source, description: descriptions.source },
      destination: { name: destination, description: descriptions.destination, config: { url } },
    });
    return {
      name,
      url,
      connectionId: made.id,
      source: { id: made.source.id, name: source, url: made.source.url },
      destination,
      destinationId: made.destination.id,
    };
  }

  await seed.ago({ days: 14 });
  const others: Route[] = [];
  for (const { type, ...ends } of seed.random.shuffle(BYSTANDERS).slice(0, 2)) {
    const route = await connect(ends);
    await seed.send(route.source, { body: { id: seed.random.hex(12), type } });
    others.push(route);
  }
  return { others, urlOf, connect };
}

/** Sends webhooks evenly over a span of the past, given in hours ago, and resolves to their request ids. */
export async function sendHistory(
  seed: SeedContext,
  source: { url: string },
  [from, to]: [from: number, to: number],
  webhooks: Webhook[],
): Promise<string[]> {
  const ids: string[] = [];
  for (const [index, webhook] of webhooks.entries()) {
    await seed.ago({ hours: from - ((from - to) * index) / webhooks.length });
    ids.push((await seed.send(source, webhook)).requestId ?? '');
  }
  await seed.settle();
  return ids;
}

/** A list of `count` things. */
export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}
