import { ConfigError, type ExperimentDraft, modelName, type Upstreams } from '#core';
import type { EvalFlags } from '../commands/eval.ts';
import { ask } from '../shell/ask.ts';
import { count } from '../shell/output.ts';
import type { Arms } from './choose-arms.ts';
import { missingAccess } from './model-access.ts';

const namesOf = (drafts: ExperimentDraft[]): string => drafts.map(({ name }) => name).join(', ');

/** One line for each missing key, naming the experiments that need it. */
function keyNeeds(drafts: ExperimentDraft[], upstreams: Upstreams): string[] {
  const needs = new Set(drafts.flatMap((draft) => missingAccess(draft, upstreams) ?? []));
  return [...needs].map(
    (need) =>
      `Running ${namesOf(drafts.filter((draft) => missingAccess(draft, upstreams) === need))} needs ${need}; keys go in .env or the environment.`,
  );
}

/** Settles which arms run. A key that happens to be set never starts spending: that takes a name, a yes or `--yes`. */
export async function agreeOnArms(
  { agreed, offered, unreachable }: Arms,
  flags: EvalFlags,
  { upstreams, trialsEach, agreedBefore }: { upstreams: Upstreams; trialsEach: number; agreedBefore?: string[] },
): Promise<{ drafts: ExperimentDraft[]; notes: string[] }> {
  const notes: string[] = [];
  const refuseMissingKeys = (drafts: ExperimentDraft[]): void => {
    // Workers hold their own keys.
    const needs = flags.queue === undefined ? keyNeeds(drafts, upstreams) : [];
    if (needs.length > 0 && !flags.dryRun) throw new ConfigError(needs);
    notes.push(...needs);
  };
  if (agreedBefore) {
    const drafts = [...agreed, ...offered, ...unreachable].filter(({ name }) => agreedBefore.includes(name));
    refuseMissingKeys(drafts);
    return { drafts, notes };
  }
  refuseMissingKeys([...agreed, ...offered]);
  notes.push(...keyNeeds(unreachable, upstreams));
  if (offered.length === 0) return { drafts: agreed, notes };

  const isWholeBatch = agreed.length === 0;
  const models = [...new Set(offered.flatMap(({ agent }) => (agent.model ? modelName(agent.model) : [])))].join(', ');
  const what = `${count(offered.length * trialsEach, 'trial')} of ${namesOf(offered)}${models && ` on ${models}`}`;
  if (isWholeBatch) notes.push(`No model was named, so the default is used: ${models}. Choose another with --model.`);
  const question = `${isWholeBatch ? 'Run' : 'Also run'} ${what}? This spends money.`;
  if (flags.yes || (flags.dryRun ? isWholeBatch : await ask(question)))
    return { drafts: [...agreed, ...offered], notes };
  if (isWholeBatch)
    throw new ConfigError(`this would spend money on ${what}, the default model; pass --yes, or name one with --model`);
  notes.push(`Not run, since they spend money: ${what}. Pass --yes, or name them with --experiment.`);
  return { drafts: agreed, notes };
}
