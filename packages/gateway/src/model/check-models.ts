import { allOrProblems, ConfigError, type Model, modelName } from '#core';
import { NO_REPLY } from './attempt.ts';
import { ROUTES } from './protocols.ts';
import type { Providers } from './providers.ts';

/** A local server may first have to load the model. */
const PROBE_MS = 120_000;
const UNKNOWN_MODEL = /model_not_found|(unknown|invalid) model|model.{0,200}(not found|does not exist)/i;

/** What can be known to be wrong without a request: a missing credential, or no price under a cap. */
export async function reviewModel(providers: Providers, model: Model): Promise<void> {
  const upstream = providers.upstream(model.provider);
  const missing = 'missing' in upstream ? `${modelName(model)} needs ${upstream.missing}` : undefined;
  const problems = [missing, await providers.ledger.unpriced(model)].filter((problem) => problem !== undefined);
  if (problems.length > 0) throw new ConfigError(problems);
}

/** Makes one cheap call per model. A provider that is only busy passes, because the trials will wait for it. */
export async function probeModels(providers: Providers, models: Model[]): Promise<void> {
  const distinct = new Map(models.map((model) => [modelName(model), model]));
  await allOrProblems([...distinct.values()].map((model) => probe(providers, model)));
}

async function probe(providers: Providers, model: Model): Promise<void> {
  const upstream = providers.upstream(model.provider);
  // A subscription is for its maker's own CLI, so an agent is what tries it.
  if ('missing' in upstream || upstream.subscription || providers.ledger.capReached()) return;
  const [route] = ROUTES[model.provider];
  const signal = AbortSignal.timeout(PROBE_MS);
  const { failure, body, receivedBytes } = await providers.send(upstream, {
    model,
    route,
    query: '',
    headers: {
      'x-drillbench-preflight': '1',
      ...(model.provider === 'anthropic' && { 'anthropic-version': '2023-06-01' }),
    },
    body: JSON.stringify({ model: model.id, ...route.protocol.probe }),
    signal,
    unwanted: signal,
    maxAttempts: 2,
    forward() {},
  });
  if (!failure) return;
  const name = modelName(model);
  if (failure.kind === 'credentials')
    throw new ConfigError(`${name}: ${providers.refusals.get(model.provider)?.message}`);
  if (failure.status === NO_REPLY && body === undefined && receivedBytes === undefined) {
    throw new ConfigError(
      `${name}: no answer from ${upstream.baseUrl} (${failure.message}); check the base URL and the network`,
    );
  }
  if (failure.kind === 'rejected' && (failure.status !== 400 || UNKNOWN_MODEL.test(failure.message))) {
    throw new ConfigError(
      `${name}: ${upstream.baseUrl} gave ${failure.message}; check the model's id and the base URL`,
    );
  }
}
