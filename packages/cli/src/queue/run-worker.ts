import { hostname } from 'node:os';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { allOrProblems, ConfigError, fingerprint, messageOf, unlessAborted } from '#core';
import type { WorkerFlags } from '../commands/worker.ts';
import { planBatch } from '../planning/plan-batch.ts';
import type { Invocation } from '../shell/command.ts';
import { count, emit, note } from '../shell/output.ts';
import { openWorkspace } from '../workspace/workspace.ts';
import { queueAddress } from './address.ts';
import { Channel } from './channel.ts';
import { connect, givenUp } from './connect.ts';
import { codeFingerprints, planFingerprints, requestIn } from './offer.ts';
import type { Offer } from './protocol.ts';
import { Shift } from './shift.ts';
import { takeTrials } from './take-trials.ts';

const POLL_MS = 500;

/** The root as this process imported it. A module is imported once, so later edits on disk do not reach a trial. */
interface Loaded {
  root: string;
  code: Offer['fingerprints'];
  evals: Map<string, string>;
}

async function loadRoot(flags: WorkerFlags): Promise<Loaded> {
  await using workspace = await openWorkspace(flags);
  const evals = await allOrProblems((await workspace.contents()).evals.map(workspace.load));
  return {
    root: resolve(flags.root),
    code: await codeFingerprints(workspace.root),
    evals: new Map(evals.map(({ id, hashes }) => [id, fingerprint(hashes)])),
  };
}

function refuseDifferences(offer: Offer, here: Offer['fingerprints'], names: string[]): void {
  const differing = names.filter((name) => offer.fingerprints[name] !== here[name]);
  if (differing.length === 0) return;
  const what = differing.map((name) => `${name} ${name in here ? 'differs' : 'is missing'}`).join(', ');
  throw new ConfigError(`${what} here; give this worker the same files, and start it again`);
}

/** Plans the batch from this machine's own files, and runs its trials if that gives the same fingerprints. */
async function serve(shift: Shift, loaded: Loaded, own: Record<string, unknown>): Promise<void> {
  const { offer, signal } = shift;
  refuseDifferences(offer, loaded.code, Object.keys(loaded.code));
  const { target, flags } = requestIn(loaded.root, offer, own);
  await using workspace = await openWorkspace(flags);
  const plan = await unlessAborted(planBatch(target, flags, workspace, offer), signal);
  const here = { ...loaded.code, ...planFingerprints(plan) };
  refuseDifferences(offer, here, Object.keys({ ...offer.fingerprints, ...here }));
  const edited = plan.evals.find(({ id, dir, hashes }) => dir !== null && loaded.evals.get(id) !== fingerprint(hashes));
  if (edited) throw new ConfigError(`the eval ${edited.id} has changed since this worker started; start it again`);
  await takeTrials(shift, { plan, flags, config: workspace.config, signal });
}

/** `drillbench worker`: serves the batches of a queue, one at a time and oldest first, until it is interrupted. */
export async function runWorker({ flags, typed, signal }: Invocation<WorkerFlags>): Promise<number> {
  if (flags.queue === undefined) throw new ConfigError('--queue is missing; give one such as redis://localhost:6379');
  const { queue: _, ...own } = typed;
  const address = queueAddress(flags.queue);
  const loaded = await loadRoot(flags);
  using connection = await connect(address);
  const name = `${hostname()}:${process.pid}`;
  const refused = new Set<string>();
  const batches: { batch: string; trials: number; refusal: string | null }[] = [];
  note(`Worker ${name} is waiting for batches at ${address.shown}. It spends its own keys on any that it is offered.`);

  const work = async (): Promise<void> => {
    while (!signal.aborted && !(flags.once && batches.length > 0)) {
      const offers = await Channel.offers(connection.redis).catch(() => []);
      const offer = offers.find(({ id }) => !refused.has(id));
      if (offer) {
        using shift = new Shift({ redis: connection.redis, offer, name, signal });
        const refusal = await serve(shift, loaded, own).then(
          () => null,
          (error) => (shift.signal.aborted ? null : messageOf(error)),
        );
        if (refusal === null) note(`Ran ${count(shift.trials, 'trial')} of ${offer.batch}.`);
        else {
          refused.add(offer.id);
          await shift.announce(`refuses ${offer.batch}: ${refusal}`);
        }
        batches.push({ batch: offer.batch, trials: shift.trials, refusal });
      }
      await sleep(POLL_MS);
    }
  };
  await Promise.race([work(), givenUp(connection, signal)]);
  emit({ batches });
  return batches.some(({ refusal }) => refusal !== null) ? 1 : 0;
}
