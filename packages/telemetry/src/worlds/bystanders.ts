import type { Random } from '#core';
import type { Service } from '../scenario/world.ts';
import type { Cluster } from './cluster.ts';
import { clientOf, endpoint } from './operations.ts';

const DOMAINS =
  'billing ledger media email geo audit export forecast identity partner quota returns routing survey ticket vendor warehouse consent coupon feed'.split(
    ' ',
  );
const ROLES = ['api', 'worker', 'sync', 'indexer', 'scheduler'];
const RESOURCES = ['items', 'jobs', 'batches', 'rules', 'status'];
const METHODS = ['GET', 'POST', 'PUT'];

/** Up to a hundred services that have nothing to do with the story, whose requests make two spans each. */
export function bystanders(
  random: Random,
  home: Cluster,
  count: number,
): { services: Record<string, Service>; entries: Record<string, number> } {
  const services: Record<string, Service> = {};
  const entries: Record<string, number> = {};
  const routes = RESOURCES.flatMap((resource) => METHODS.map((method) => `${method} /v1/${resource}`));
  for (const name of random
    .shuffle(DOMAINS.flatMap((domain) => ROLES.map((role) => `${domain}-${role}`)))
    .slice(0, count)) {
    const [domain] = name.split('-');
    const store = { system: 'postgresql', host: `db-${domain}-main.internal`, span: `SELECT ${domain}` };
    const operations = clientOf(store);
    // Some are slow by nature, so that sorting everything by duration finds nothing.
    const ms = random.next() < 0.08 ? random.int(600, 1800) : random.int(4, 90);
    const popularity = random.int(1, 6);
    for (const route of random.shuffle(routes).slice(0, random.int(2, routes.length))) {
      Object.assign(operations, endpoint(route, { ms, calls: [`${name}/${store.span}`] }));
      entries[`${name}/${route}`] = popularity;
    }
    services[name] = { pods: home.pods(name, 2), operations };
  }
  return { services, entries };
}
