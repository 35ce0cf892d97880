import type { PlannedTrial } from '../plan/plan-trials.ts';
import type { TrialRecord } from '../records/trial-record.ts';
import { Recorder } from './recorder.ts';
import { launchAgent, runAgent } from './run-agent.ts';
import { scoreProject } from './score-project.ts';
import type { TrialServices } from './services.ts';
import { leaseProject, openGateway, seedProject, startSandbox } from './set-up.ts';

/** One attempt at a trial. Each resource releases itself, in reverse order, however the attempt ends. */
export async function runTrial(
  trial: PlannedTrial,
  services: TrialServices,
  retries: TrialRecord['retries'] = [],
): Promise<{ record: TrialRecord; retry: boolean }> {
  const recorder = new Recorder(trial, services, retries);
  if (trial.skip !== undefined) return recorder.skip(trial.skip);
  try {
    await using gateway = await openGateway(trial, services, recorder.record.trace);
    await using lease = await leaseProject(trial, services, gateway);
    await seedProject(lease.project, services.audit?.(trial));
    await using sandbox = await startSandbox(trial, services, lease.project, gateway);
    const launch = await launchAgent(trial, services, lease.project, gateway, sandbox);
    recorder.ended('setupMs', { sandbox: sandbox.kind, projectId: lease.id, systemPrompt: launch.systemPrompt });

    const run = await runAgent(trial, services, launch, gateway, sandbox);
    recorder.ended('agentMs', run.fields);
    if (run.fault) throw run.fault;

    recorder.note({ state: (await lease.project.state?.(recorder.record)) ?? null });
    recorder.ended('scoringMs', await scoreProject(trial.evaluation, services, lease, recorder.record, sandbox));
    await recorder.save();
  } catch (error) {
    recorder.fail(error);
  }
  return recorder.finish();
}
