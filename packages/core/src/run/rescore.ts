import type { Provider } from '../contracts/provider.ts';
import type { SandboxView } from '../contracts/sandbox.ts';
import { messageOf } from '../errors.ts';
import type { LoadedEval } from '../evals/load-eval.ts';
import type { TrialRecord, TrialSummary } from '../records/trial-record.ts';
import { type Scored, scoreProject } from './score-project.ts';
import type { TrialServices } from './services.ts';
import { leaseProject } from './set-up.ts';

type Services = Pick<TrialServices, 'gateways' | 'jails' | 'signal' | 'scorerTimeoutMs' | 'aroundScorer'>;

/** Whether the agent's run was sound, so that what it left can be scored: at most the scorer failed or could not run. */
export function leftState({ status, reason, stopReason }: TrialSummary): boolean {
  return stopReason !== null && (status !== 'error' || /^the (scorer|judge) /.test(reason ?? ''));
}

/** Runs a scorer on a trial's stored project state, or says why that cannot be done. */
export async function rescore(
  record: TrialRecord,
  evaluation: LoadedEval,
  provider: Provider,
  services: Services,
): Promise<Scored | { cannot: string }> {
  if (!provider.restore) return { cannot: `the ${provider.name} provider cannot rebuild a stored project` };
  if (record.hashes.eval !== evaluation.hashes.eval)
    return { cannot: 'its prompt or seed has changed since the agent ran' };

  // A scorer may catch the error, so the attempt itself is what counts.
  let usedSandbox = false;
  const gone = async (): Promise<never> => {
    usedSandbox = true;
    throw new Error('the sandbox is gone');
  };
  const sandbox: SandboxView = { workspace: '/workspace', exec: gone, readFile: gone };
  const variant = { seed: record.seed, volumeFactor: record.volumeFactor, anchorTime: record.anchorTime, live: false };
  const attempt = async (): Promise<Scored> => {
    const closed = {
      model: null,
      maxTurns: 0,
      allowHosts: [],
      allowWeb: false,
      trace: { ...record.trace, headers: {} },
    };
    await using gateway = await services.gateways.open(closed);
    await using lease = await leaseProject(
      { evaluation, provider, variant, directAccess: true, servers: [] },
      services,
      gateway,
      record,
    );
    return await scoreProject(
      evaluation,
      services,
      { ...lease, acquiredAt: new Date(record.startedAt) },
      record,
      sandbox,
    );
  };
  const outcome = await attempt().catch((error) => ({ cannot: messageOf(error) }));
  return usedSandbox ? { cannot: 'its scorer needs the live sandbox, so only a new run can grade it' } : outcome;
}
