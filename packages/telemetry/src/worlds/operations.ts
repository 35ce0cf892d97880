import type { Operation, Service } from '../scenario/world.ts';

type Operations = Record<string, Operation>;

/** An HTTP endpoint such as `GET /api/cart`. Spread it into a service's `operations`. */
export function endpoint(name: string, operation: Operation): Operations {
  const [method = '', route = ''] = name.split(' ');
  const http = { 'http.request.method': method, 'http.route': route, 'http.response.status_code': '{status}' };
  return { [name]: { ...operation, attributes: { ...http, ...operation.attributes } } };
}

/** A database, cache or outside API, which shows only as the client spans of those who call it. */
export interface Dependency {
  /** `postgresql`, `redis` and the like, or `http` for an API. */
  system: string;
  host: string;
  /** The client span's name. */
  span: string;
  statement?: string;
}

const USUAL_MS: Record<string, [number, number]> = { redis: [0.8, 5], http: [70, 420], smtp: [90, 600] };

/** The client span of a call to a dependency. Spread it into the caller's `operations`. */
export function clientOf(
  { system, host, span, statement }: Dependency,
  operation: Partial<Operation> = {},
): Operations {
  const protocols: Record<string, Record<string, string>> = {
    http: { 'http.request.method': span.split(' ')[0] ?? '', 'http.response.status_code': '{status}' },
    smtp: { 'network.protocol.name': 'smtp' },
  };
  const protocol = protocols[system] ?? { 'db.system.name': system, 'db.query.text': statement ?? span };
  const attributes = { ...protocol, 'server.address': host, ...operation.attributes };
  return { [span]: { kind: 'client', ms: USUAL_MS[system] ?? [5, 38], ...operation, attributes } };
}

/** The operation that `service/operation` names, to be changed in place. */
export function operationOf(services: Record<string, Service>, ref: string): Operation {
  const cut = ref.indexOf('/');
  const operation = services[ref.slice(0, cut)]?.operations?.[ref.slice(cut + 1)];
  if (!operation) throw new Error(`this world has no operation "${ref}"`);
  return operation;
}
