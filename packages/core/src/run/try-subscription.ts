import { type Model, modelName } from '../contracts/model.ts';
import { ConfigError } from '../errors.ts';
import type { PlannedTrial } from '../plan/plan-trials.ts';
import { blankRecord } from './recorder.ts';
import { launchAgent, runAgent } from './run-agent.ts';
import type { TrialServices } from './services.ts';
import { openGateway, startSandbox } from './set-up.ts';

const PATIENCE_MS = 60_000;

/**
 * A subscription is only for its maker's own CLI, so the trial's agent makes the cheap call: one turn, with no project,
 * files, skills or servers. Only a refusal counts, since the trials will record any other fault.
 */
export async function trySubscription(
  model: Model,
  trial: PlannedTrial,
  given: Pick<TrialServices, 'gateways' | 'sandboxes' | 'signal' | 'warn'>,
): Promise<void> {
  if (given.gateways.halted(model)) return;
  const bare: PlannedTrial = {
    ...trial,
    arm: { ...trial.arm, workdir: undefined, allowHosts: [] },
    evaluation: { ...trial.evaluation, dir: null, prompt: 'Say OK.' },
    settings: { systemPrompt: '', maxTurns: 1, builtinTools: [], allowWeb: false, skills: [], plugins: [] },
    servers: [],
  };
  const project = { context: {} };
  await using gateway = await openGateway(bare, { gateways: given.gateways }, blankRecord(bare).trace);
  await using sandbox = await startSandbox(bare, given, project, gateway);
  const launch = await launchAgent(bare, given, project, gateway, sandbox);
  // Unlike a trial's time, this includes waits for a busy provider.
  const signal = AbortSignal.any([given.signal, AbortSignal.timeout(PATIENCE_MS)]);
  await runAgent(bare, { signal, timeoutMs: PATIENCE_MS }, launch, gateway, sandbox);
  given.signal.throwIfAborted();
  const stop = given.gateways.halted(model);
  if (stop?.reason === 'credentials') throw new ConfigError(`${modelName(model)}: ${stop.message}`);
}
