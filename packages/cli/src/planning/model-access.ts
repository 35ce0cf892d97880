import { type EvalConfig, readGatewayToml } from '#configs';
import { type ExperimentDraft, type ModelPrice, modelName, parseModel, type Upstreams } from '#core';
import { resolveUpstreams } from '#gateway';
import type { modelAccessFlags } from '../commands/flags.ts';
import type { FlagValues } from '../shell/flag.ts';

export type ModelAccessFlags = FlagValues<typeof modelAccessFlags>;

export async function upstreamsFor(flags: Omit<ModelAccessFlags, 'price' | 'maxCost'>): Promise<Upstreams> {
  const providers = flags.gatewayConfig === undefined ? undefined : await readGatewayToml(flags.gatewayConfig);
  return resolveUpstreams({ env: process.env, providers, localBaseUrl: flags.baseUrl, auth: flags.auth });
}

/** The config's prices, under those of `--price`. */
export function pricesFor(flags: ModelAccessFlags, config: EvalConfig): Record<string, ModelPrice> {
  const given = flags.price.map((text) => {
    const [model = '', dollars = ''] = text.split('=');
    const [input = 0, output = 0, cachedInput] = dollars.split(',').map(Number);
    return [modelName(parseModel(model, '--price')), { input, output, cachedInput }];
  });
  return { ...config.prices, ...Object.fromEntries(given) };
}

/** What the user must set before this experiment can reach its model, if anything. */
export function missingAccess({ agent }: Pick<ExperimentDraft, 'agent'>, upstreams: Upstreams): string | undefined {
  const upstream = agent.model && upstreams[agent.model.provider];
  return upstream && 'missing' in upstream ? upstream.missing : undefined;
}
