import type { Random } from '#core';
import type { Operation, Service, Trait } from '../scenario/world.ts';
import { type Cluster, cluster } from './cluster.ts';
import { clientOf, type Dependency, endpoint, operationOf } from './operations.ts';

const NAME = 'api-server';

const ENDPOINTS = [
  ['GET /api/orders/search', 'orders', 'sales'],
  ['GET /api/products', 'products', 'catalog'],
  ['GET /api/invoices', 'invoices', 'billing'],
  ['GET /api/customers/:id', 'customers', 'accounts'],
  ['GET /api/shipments', 'shipments', 'sales'],
  ['GET /api/reports/usage', 'usage_days', 'billing'],
  ['POST /api/carts', 'carts', 'sales'],
  ['GET /api/inventory/levels', 'stock_levels', 'catalog'],
  ['POST /api/sessions', 'sessions', 'accounts'],
  ['GET /api/notifications', 'notifications', 'accounts'],
  ['PUT /api/settings', 'settings', 'accounts'],
  ['GET /api/categories', 'categories', 'catalog'],
] as const;

/** The attributes by which its requests can be told apart, and how common each value is. */
export const API_SEGMENTS = {
  'tenant.tier': { free: 60, pro: 30, enterprise: 10 },
  'client.platform': { web: 55, ios: 25, android: 10, partner: 10 },
  'cache.hit': { true: 70, false: 30 },
  'auth.method': { session: 58, oauth: 30, 'api-key': 12 },
};

export interface ApiEndpoint {
  name: string;
  /** `api-server/<name>`. */
  ref: string;
  operation: Operation;
  /** Its one query, which it makes only with `queries: true`. */
  query: Dependency & { ref: string };
}

/** One multi-tenant HTTP service. Spread `world` into a scenario, and add traffic and faults. */
export interface ApiServer {
  world: { services: Record<string, Service>; traits: Record<string, Trait>; routeBy: string };
  cluster: Cluster;
  /** The service's operations, to which more may be added. */
  operations: Record<string, Operation>;
  /** In an order that the seed chooses. */
  endpoints: ApiEndpoint[];
}

export function apiServer(
  random: Random,
  options: { regions: number; endpoints: number; queries?: boolean; segments?: (keyof typeof API_SEGMENTS)[] },
): ApiServer {
  const { regions, queries = false, segments = [] } = options;
  const home = cluster(random, { regions, namespace: 'platform' });
  const operations: Record<string, Operation> = {};
  const endpoints = random
    .shuffle(ENDPOINTS)
    .slice(0, options.endpoints)
    .map(([name, table, database]) => {
      const statement = `SELECT * FROM ${table} WHERE tenant_id = $1`;
      const query = { system: 'postgresql', host: `db-${database}.internal`, span: `SELECT ${table}`, statement };
      const ms = random.int(40, 75);
      const served = endpoint(name, {
        ms: [ms, ms * 4.5],
        attributes: Object.fromEntries(segments.map((key) => [key, `{${key}}`])),
        calls: queries ? [`${NAME}/${query.span}`] : [],
      });
      Object.assign(operations, served, queries && clientOf(query, { ms: [14, 110] }));
      const operation = operationOf({ [NAME]: { pods: [], operations } }, `${NAME}/${name}`);
      return { name, ref: `${NAME}/${name}`, operation, query: { ...query, ref: `${NAME}/${query.span}` } };
    });
  const traits = Object.fromEntries(segments.map((key) => [key, { values: API_SEGMENTS[key] }]));
  return {
    world: {
      services: { [NAME]: { pods: home.pods(NAME, regions * 3, { language: 'nodejs' }), operations } },
      traits: { 'cloud.region': { values: home.regions }, ...traits },
      routeBy: 'cloud.region',
    },
    cluster: home,
    operations,
    endpoints,
  };
}
