import type { Gateways } from '#core';
import type { GatewaysOptions } from './gateways.ts';

export { type ProviderSettings, resolveUpstreams, type UpstreamOptions } from './credentials/resolve-upstreams.ts';
export { guessBeforeReply } from './model/guess-tokens.ts';
export { costOf, isPriced, type Prices } from './model/prices.ts';
export type { GatewaysOptions };

/** What the gateways of one batch share. Dispose of it to stop the MCP servers that it started. */
export async function createGateways(options: GatewaysOptions): Promise<Gateways> {
  return (await import('./gateways.ts')).startGateways(options);
}
