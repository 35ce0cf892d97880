import type { Random } from '#core';
import type { Call, Service, Trait } from '../scenario/world.ts';
import { type Cluster, cluster } from './cluster.ts';
import { clientOf, type Dependency, endpoint } from './operations.ts';

/** One of the shop's services, each of which has one endpoint. */
export interface ShopService {
  name: string;
  endpoint: string;
  /** `service/endpoint`. */
  ref: string;
  dependencies: (Dependency & { ref: string })[];
}

const sql = (name: string, statement: string, system = 'postgresql'): Dependency => ({
  system,
  host: `db-${name}.internal`,
  span: `${statement.split(' ')[0]} ${name}`,
  statement,
});
const cache = (name: string): Dependency => ({ system: 'redis', host: `redis-${name}.internal`, span: `MGET ${name}` });
const api = (span: string, host: string): Dependency => ({ system: 'http', host, span });

type Row = [endpoint: string, ms: number, entryWeight: number, dependencies?: Dependency[]];

// biome-ignore format: one service a line reads as a table
const SERVICES = {
  frontend: ['GET /product/:id', 14, 9],
  'api-gateway': ['GET /api/account', 3, 7],
  'checkout-api': ['POST /api/checkout', 12, 2],
  'cart-service': ['GET /carts/:id', 3, 6, [cache('carts'), sql('baskets', 'SELECT * FROM basket_items WHERE cart_id = $1')]],
  'pricing-service': ['POST /prices/quote', 6, 3, [cache('prices'), sql('promotions', 'SELECT * FROM promotions WHERE code = $1')]],
  'inventory-service': ['POST /stock/reserve', 5, 2, [cache('holds'), sql('stock', 'UPDATE stock SET held = held + ? WHERE sku = ?', 'mysql')]],
  'tax-service': ['POST /tax/calculate', 4, 1, [cache('rates'), api('POST /v2/tax', 'api.levyline.example')]],
  'payment-service': ['POST /payments/charge', 9, 1, [sql('payments', 'INSERT INTO payments VALUES ($1, $2, $3)'), api('POST /v1/charges', 'api.cardrail.example')]],
  'shipping-service': ['POST /shipments', 7, 1, [sql('shipments', 'INSERT INTO shipments VALUES ($1, $2)'), api('POST /v3/labels', 'api.parcelway.example')]],
  'order-service': ['POST /orders', 6, 1, [cache('sequences'), sql('orders', 'INSERT INTO orders VALUES ($1, $2, $3)')]],
  'fraud-service': ['POST /risk/score', 22, 1],
  'catalog-service': ['GET /products/:id', 4, 8, [sql('catalog', 'SELECT * FROM products WHERE id = $1')]],
  'search-service': ['GET /search', 9, 8, [{ system: 'elasticsearch', host: 'es-products.internal', span: 'search products' }]],
  'recommendation-service': ['GET /recommendations', 26, 4, [cache('features')]],
  'review-service': ['GET /reviews', 5, 2, [sql('reviews', 'SELECT * FROM reviews WHERE product_id = ?', 'mysql')]],
  'ad-service': ['GET /ads', 8, 4],
  'auth-service': ['POST /tokens/verify', 2, 5, [cache('sessions')]],
  'user-service': ['GET /users/:id', 3, 2, [sql('users', 'SELECT * FROM users WHERE id = $1')]],
  'notification-service': ['POST /notifications', 5, 2, [{ system: 'smtp', host: 'smtp.mailhop.example', span: 'send mail' }]],
  cdn: ['GET /assets/:path', 1.5, 14, [api('GET /origin', 'origin-assets.internal')]],
  'image-service': ['GET /images/:id', 18, 5],
  'currency-service': ['GET /currencies', 1, 3],
  'loyalty-service': ['GET /points', 4, 1, [sql('loyalty', 'SELECT sum(points) FROM ledger WHERE user_id = $1')]],
  'analytics-service': ['POST /events', 2, 7],
  'wishlist-service': ['GET /wishlist', 4, 1, [sql('wishlists', 'SELECT * FROM wishlists WHERE user_id = $1')]],
} satisfies Record<string, Row>;

export type ShopServiceName = keyof typeof SERVICES;

/** The services that every checkout calls, in order. Each has two dependencies. */
export const CHECKOUT_STEPS: ShopServiceName[] = [
  'cart-service',
  'pricing-service',
  'inventory-service',
  'tax-service',
  'payment-service',
  'shipping-service',
  'order-service',
];

/** An online shop of 25 services. Spread `world` into a scenario, and add traffic and faults. */
export interface Shop {
  world: { services: Record<string, Service>; traits: Record<string, Trait>; routeBy: string };
  cluster: Cluster;
  /** The usual mix of requests, at about 2.7 spans each. */
  entries: Record<string, number>;
  service(name: ShopServiceName): ShopService;
}

export function shop(random: Random, { regions = 4, nodesPerRegion = 6, podsPerService = 4 } = {}): Shop {
  const home = cluster(random, { regions, nodesPerRegion });
  const rows = Object.entries<Row>(SERVICES);
  const describe = (name: string, [route, , , dependencies = []]: Row): ShopService => ({
    name,
    endpoint: route,
    ref: `${name}/${route}`,
    dependencies: dependencies.map((dependency) => ({ ...dependency, ref: `${name}/${dependency.span}` })),
  });
  const service = (name: ShopServiceName): ShopService => describe(name, SERVICES[name]);
  const ref = (name: ShopServiceName): string => service(name).ref;
  const downstream: Record<string, Call[]> = {
    frontend: [
      ref('catalog-service'),
      { call: ref('recommendation-service'), chance: 0.6, optional: true },
      { call: ref('review-service'), chance: 0.5, optional: true, parallel: true },
      { call: ref('ad-service'), chance: 0.4, optional: true, parallel: true },
    ],
    'api-gateway': [ref('auth-service'), ref('user-service')],
    'checkout-api': CHECKOUT_STEPS.map(ref),
  };
  const services = rows.map(([name, row]): [string, Service] => {
    const { dependencies } = describe(name, row);
    const own = dependencies.map(({ ref: call }) => ({ call, chance: name === 'cdn' ? 0.1 : 1 }));
    const served = endpoint(row[0], {
      ms: row[1],
      attributes: { 'user.id': '{user.id}' },
      calls: [...own, ...(downstream[name] ?? [])],
      logs: [{ chance: 0.5, event: 'http.request', body: `${row[0]} {status} in {ms} ms` }],
    });
    const pods = home.pods(name, podsPerService, { language: random.pick(['go', 'java', 'nodejs', 'python']) });
    return [
      name,
      { pods, operations: Object.assign(served, ...dependencies.map((dependency) => clientOf(dependency))) },
    ];
  });
  return {
    world: {
      services: Object.fromEntries(services),
      traits: { 'cloud.region': { values: home.regions }, 'user.id': 'u{int:100000-899999}' },
      routeBy: 'cloud.region',
    },
    cluster: home,
    entries: Object.fromEntries(rows.map(([name, row]) => [describe(name, row).ref, row[2]])),
    service,
  };
}
