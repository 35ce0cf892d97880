import {
  type Batch,
  describeExperiment,
  type Model,
  type PlannedTrial,
  preflight,
  runTrials,
  saveRecord,
  type TrialServices,
  trialId,
} from '#core';
import { createGateways } from '#gateway';
import type { Judge } from '#grading';
import { pricesFor } from '../planning/model-access.ts';
import type { Plan } from '../planning/plan-batch.ts';
import { judgeFor } from './judge-batch.ts';
import { Spending } from './spending.ts';
import type { BatchRun, Lacking, TrialRunner } from './trial-runner.ts';
import { defaultConcurrency, readySandboxes, runningServices, scoringServices } from './trial-services.ts';

/** A judge with a wrong key would show it only after the agents had spent their money, so it is checked with them. */
function judgeToCheck({ judge, upstreams }: Plan, trials: PlannedTrial[]): Model[] {
  if (!judge || process.env.AI_BASE_URL || 'missing' in upstreams[judge.provider]) return [];
  const providers = new Set(trials.flatMap(({ arm }) => arm.agent.model?.provider ?? []));
  return providers.size > 0 && !providers.has(judge.provider) ? [judge] : [];
}

/** This machine, ready to run some trials. */
export interface Machine extends AsyncDisposable {
  services: Omit<TrialServices, 'save'>;
  judge: Judge | undefined;
  /** Fires when a model provider is overloaded. */
  pressure: EventTarget;
  concurrency: number;
  where: string;
}

/** What counts towards the cost cap besides this machine's own calls, and who is told of those. */
interface Purse {
  beforeUsd?: number;
  elsewhereUsd?(): number;
  onCharge(usd: number): void;
  underWay(usd: number): Disposable;
}

/** Starts the gateways, prepares the sandbox, and checks keys and servers before any trial spends money. */
export async function readyMachine(
  { batch, plan, flags, config, signal }: Omit<BatchRun, 'batch'> & { batch?: Batch },
  trials: PlannedTrial[],
  { beforeUsd, elsewhereUsd = () => 0, onCharge, underWay }: Purse,
): Promise<Machine> {
  const pressure = new EventTarget();
  let judge: Judge | undefined;
  const gateways = await createGateways({
    spentUsd: beforeUsd,
    otherUsd: () => (judge?.spentUsd() ?? 0) + elsewhereUsd(),
    onCharge,
    underWay,
    upstreams: plan.upstreams,
    maxCostUsd: flags.maxCost,
    prices: pricesFor(flags, config),
    onPressure: () => pressure.dispatchEvent(new Event('pressure')),
  });
  const close = async (): Promise<void> => gateways[Symbol.asyncDispose]();
  try {
    const spentUsd = (): number => gateways.spentUsd() + elsewhereUsd();
    judge = plan.judge && (await judgeFor(plan.judge, { batch, flags, config, signal, spentUsd, onCharge, underWay }));
    const brandTerms = [...new Set(plan.experiments.map(describeExperiment).flatMap((arm) => arm.brandTerms))];
    const sandboxes = await readySandboxes(trials, flags, signal);
    const services = {
      ...scoringServices(flags, signal, { judge, brandTerms }),
      ...runningServices(flags),
      gateways,
      sandboxes,
    };
    await preflight(trials, services, flags.grade ? judgeToCheck(plan, trials) : []);
    const concurrency = flags.concurrency ?? defaultConcurrency(trials);
    const sandbox = sandboxes.kind === 'none' ? 'as plain processes, with no sandbox' : `in ${sandboxes.kind}`;
    const where = `${sandbox}, at concurrency ${concurrency}`;
    return { services, judge, pressure, concurrency, where, [Symbol.asyncDispose]: close };
  } catch (error) {
    await close();
    throw error;
  }
}

export async function localRunner(run: BatchRun, before: Lacking): Promise<TrialRunner> {
  const spending = new Spending(run.batch, [...before.earlier.values()]);
  const machine = await readyMachine(run, before.trials, {
    beforeUsd: spending.beforeUsd,
    onCharge: (usd) => spending.add(usd),
    underWay: spending.underWay.hold,
  });
  return {
    ...machine,
    run: ({ trials, earlier }, { headersOf, progress }) =>
      runTrials(
        trials,
        {
          ...machine.services,
          traceHeaders: ({ key }) => headersOf(key),
          save: (record) => saveRecord(run.batch, record),
        },
        {
          concurrency: machine.concurrency,
          pressure: machine.pressure,
          failFast: run.flags.failFast,
          earlier: ({ key }) => earlier.get(trialId(key)),
          onStart: ({ key }) => progress.started(key),
          onEnd: (record) => progress.ended(record),
        },
      ),
  };
}
