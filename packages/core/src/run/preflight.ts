import { type Model, modelName } from '../contracts/model.ts';
import { ConfigError } from '../errors.ts';
import { unlessAborted } from '../host/unless-aborted.ts';
import type { PlannedTrial } from '../plan/plan-trials.ts';
import { blankRecord } from './recorder.ts';
import { launchAgent } from './run-agent.ts';
import type { TrialServices } from './services.ts';
import { allowedModel, leaseProject, openGateway, seedProject, startSandbox } from './set-up.ts';
import { trySubscription } from './try-subscription.ts';

type Services = Pick<TrialServices, 'gateways' | 'sandboxes' | 'jails' | 'signal' | 'warn'>;

/** Sets a trial up without running its agent. A user's MCP server may need a live project in order to answer at all. */
async function rehearse(trial: PlannedTrial, services: Services): Promise<void> {
  await using gateway = await openGateway(trial, services, blankRecord(trial).trace);
  await using lease = await leaseProject(trial, services, gateway);
  await seedProject(lease.project);
  await using sandbox = await startSandbox(trial, services, lease.project, gateway);
  await launchAgent(trial, services, lease.project, gateway, sandbox);
}

/** Sets up one trial of each provider and choice of servers that relies on something outside this process. */
export async function rehearseSetUps(trials: readonly PlannedTrial[], services: Services): Promise<void> {
  const reliant = trials.filter(
    ({ skip, provider, servers }) =>
      skip === undefined && (provider.rehearse || servers.some(({ type }) => type !== 'project')),
  );
  const firstOfEach = new Map(
    reliant.toReversed().map((trial) => [JSON.stringify([trial.provider.name, trial.servers]), trial]),
  );
  for (const trial of firstOfEach.values()) {
    await rehearse(trial, services).catch((error) => {
      // Any other fault may pass, and if it does not, the trial itself will record it.
      if (error instanceof ConfigError) throw error;
    });
  }
}

/** Finds a server that never answers, a wrong key or an empty account before any trial spends money. */
export async function preflight(
  trials: readonly PlannedTrial[],
  services: Services,
  otherModels: Model[] = [],
): Promise<void> {
  const running = trials.filter(({ skip }) => skip === undefined);
  await services.gateways.preflight({ models: [], servers: [...new Set(running.flatMap(({ servers }) => servers))] });

  await rehearseSetUps(running, services);

  const models = new Map(
    running.flatMap((trial) => {
      const { model } = trial.arm.agent;
      return model ? [[modelName(model), { model, trial }] as const] : [];
    }),
  );
  const { gateways, signal } = services;
  const called = [...[...models.values()].map(({ model }) => model), ...otherModels];
  await unlessAborted(gateways.preflight({ models: called, servers: [] }), signal);
  for (const { model, trial } of models.values())
    if (gateways.isSubscription(model)) await trySubscription(model, trial, services);
  if (running.some((trial) => allowedModel(trial) === 'any'))
    for (const warning of await unlessAborted(gateways.checkKeys(), signal)) services.warn(warning);
}
