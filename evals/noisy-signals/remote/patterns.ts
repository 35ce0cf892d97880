import type { LogLine } from 'drillbench/telemetry';

type Line = LogLine & { event: string };

/** A noisy pattern, and an equally common valuable one that each of its services writes at the same severity. */
export interface Cell {
  severity: string;
  /** Of each of the two, at full volume. */
  linesPerHour: number;
  noise: Line;
  valuable: Record<string, Line>;
}

const line = (event: string, body: string): Line => ({ event, body });

export const CELLS: Cell[] = [
  {
    severity: 'DEBUG',
    linesPerHour: 2_000_000,
    noise: line('health.check', 'GET /healthz answered 200 in {int:1-4} ms'),
    valuable: {
      'inventory-service': line('stock.reserved', 'reserved {int:1-6} of sku-{int:1000-9999} for order ord_{hex:8}'),
      'pricing-service': line('price.quoted', 'quoted {int:4-400}.{int:10-99} USD to customer u{int:100000-899999}'),
      'shipping-service': line('rate.quoted', 'offered {pick:ground|express} at {int:4-30} USD for order ord_{hex:8}'),
      'recommendation-service': line('offer.shown', 'showed sku-{int:1000-9999} to customer u{int:100000-899999}'),
    },
  },
  {
    severity: 'DEBUG',
    linesPerHour: 1_000_000,
    noise: line('cache.hit', 'template cache hit for key tpl:{hex:6}'),
    valuable: {
      'notification-service': line(
        'notification.delivery',
        'delivered {pick:receipt|reset link} to customer u{int:100000-899999}',
      ),
    },
  },
  {
    severity: 'INFO',
    linesPerHour: 1_000_000,
    noise: line('subscription.metric.calculated', 'recomputed gauge active_subscriptions={int:41000-41900}'),
    valuable: {
      'billing-service': line(
        'invoice.settled',
        'invoice inv_{hex:8} of {int:5-900} USD was {pick:issued|paid|refunded}',
      ),
    },
  },
  {
    severity: 'INFO',
    linesPerHour: 1_000_000,
    noise: line('lb.health.probe', 'probe from the load balancer at 10.20.0.{int:2-9}: ok'),
    valuable: {
      'frontend-proxy': line(
        'proxy.access',
        'customer u{int:100000-899999} {pick:GET /cart|POST /checkout|GET /orders} 200',
      ),
    },
  },
  {
    severity: 'INFO',
    linesPerHour: 800_000,
    noise: line('frontend.console.log_dump', 'console.log dump: [object Object] [object Object] undefined {hex:24}'),
    valuable: { frontend: line('page.viewed', 'customer u{int:100000-899999} viewed /product/{int:1000-9999}') },
  },
  {
    severity: 'INFO',
    linesPerHour: 600_000,
    noise: line('search.cache.miss', 'result cache miss for key q:{hex:10}'),
    valuable: {
      'search-service': line(
        'search.query.served',
        'customer u{int:100000-899999} searched for {pick:boots|lamp|tent|kettle}',
      ),
    },
  },
  {
    severity: 'ERROR',
    linesPerHour: 400_000,
    noise: line(
      'job.caught_exception',
      'caught QueueEmpty while polling, as expected; polling again in {int:50-250} ms',
    ),
    valuable: {
      worker: line('job.failed.permanent', 'job job_{hex:8} failed for good after 5 tries; it was not done'),
    },
  },
  {
    severity: 'DEBUG',
    linesPerHour: 400_000,
    noise: line('replica.heartbeat', 'heartbeat {int:1000-9999} from replica {int:1-3}: still here'),
    valuable: {
      'catalog-service': line('product.updated', 'merchant m{int:100-999} changed the listing of sku-{int:1000-9999}'),
    },
  },
  {
    severity: 'INFO',
    linesPerHour: 400_000,
    noise: line('keyset.poll', 'polled the signing keys: nothing changed ({int:2-4} keys)'),
    valuable: {
      'auth-service': line('login.succeeded', 'customer u{int:100000-899999} signed in with {pick:password|passkey}'),
    },
  },
];
