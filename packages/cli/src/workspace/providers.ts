import type { EvalConfig } from '#configs';
import { noProvider, type Provider, type ProviderProducts } from '#core';

/** Evals with one of these products need no `provider` key. */
export const BUILT_IN_PRODUCTS: ProviderProducts = {
  telemetry: ['telemetry', 'observability', 'hyperdx', 'clickstack'],
  webhooks: ['webhooks', 'event-gateway', 'outpost', 'console'],
  none: [],
};

export interface ProviderSettings {
  reseed?: boolean;
  chUrl?: string;
  chPort?: number;
}

/** A built-in provider. Its code is loaded only when an eval needs it. */
export async function builtInProvider(name: string, settings: ProviderSettings, config: EvalConfig): Promise<Provider> {
  if (name === 'telemetry') {
    const { stacksFrom, telemetryProvider } = await import('#telemetry');
    return telemetryProvider({ reseed: settings.reseed, stacks: stacksFrom({ ...settings, config }) });
  }
  if (name === 'webhooks') return (await import('#webhooks')).webhooksProvider();
  return noProvider;
}
