import { noProvider, type Provider, type ProviderProducts } from '#core';

/** Evals with one of these products need no `provider` key. */
export const BUILT_IN_PRODUCTS: ProviderProducts = {
  telemetry: ['telemetry', 'observability', 'hyperdx', 'clickstack'],
  webhooks: ['webhooks', 'event-gateway', 'outpost', 'console'],
  none: [],
};

export interface ProviderSettings {
  reseed?: boolean;
}

/** A built-in provider. Its code is loaded only when an eval needs it. */
export async function builtInProvider(name: string, settings: ProviderSettings): Promise<Provider> {
  if (name === 'telemetry') return (await import('#telemetry')).telemetryProvider(settings);
  if (name === 'webhooks') return (await import('#webhooks')).webhooksProvider();
  return noProvider;
}
