import type { ExperimentDraft } from '../contracts/experiment.ts';

const SUFFIX = '-no-skills';

/** The same experiment with no skills. It is derived, so that the two cannot drift. */
export function twinOf(draft: ExperimentDraft): ExperimentDraft {
  return { ...draft, name: draft.name + SUFFIX, suite: 'no-skills', skills: [], twinOf: draft.name };
}

/** Each experiment, followed by its twin if it has skills. A twin that has a file of its own is kept, and linked. */
export function withTwins(drafts: readonly ExperimentDraft[]): ExperimentDraft[] {
  const names = new Set(drafts.map((draft) => draft.name));
  return drafts.flatMap((draft) => {
    const partner = draft.name.slice(0, -SUFFIX.length);
    if (draft.name.endsWith(SUFFIX) && names.has(partner) && !draft.skills?.length)
      return { ...draft, twinOf: partner };
    return draft.skills?.length && !names.has(draft.name + SUFFIX) ? [draft, twinOf(draft)] : draft;
  });
}
