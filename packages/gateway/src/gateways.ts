import type { Gateways, Upstreams } from '#core';
import type { Prices } from './model/prices.ts';
import { openGateway } from './open-gateway.ts';

export interface GatewaysOptions {
  upstreams: Upstreams;
  maxCostUsd?: number;
  /** Spent before this process, by a batch that is being resumed. */
  spentUsd?: number;
  prices?: Prices;
  /** Called when a provider says that it is overloaded, so that fewer trials run at once. */
  onPressure?(): void;
}

export function startGateways(options: GatewaysOptions): Gateways {
  return {
    async preflight() {},
    open: (request) => openGateway(request),
    halted: () => undefined,
    spentUsd: () => options.spentUsd ?? 0,
    async [Symbol.asyncDispose]() {},
  };
}
