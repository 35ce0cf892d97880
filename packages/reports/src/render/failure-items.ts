import { sum } from '../statistics/moments.ts';
import type { FailingCheck, TrialLink } from '../summary/failures.ts';
import { groupBy } from '../summary/results.ts';
import { clip, type Item, type Link } from './document.ts';

export const LONGEST_NOTE = 200;

/** A record is beside `_summary.md`, and a published one is relative to the results folder. */
export function links(trials: readonly TrialLink[]): Link[] {
  return trials.flatMap(({ id, transcript }) => (id === null ? [] : { text: id, href: transcript ?? `${id}.json` }));
}

/** In brief, a check that fails in several experiments has one line: with few runs, that is what sets it apart. */
export function failureItems(checks: readonly FailingCheck[], label: (name: string) => string, brief: boolean): Item[] {
  const groups = groupBy(checks, (check) => [JSON.stringify([check.eval, check.name, !brief && check.experiment])]);
  return [...groups.values()]
    .flatMap(([first, ...others]) =>
      first ? { first, arms: others.length + 1, failed: first.failed + sum(others.map(({ failed }) => failed)) } : [],
    )
    .sort((a, b) => b.failed - a.failed)
    .map(({ first: { eval: id, experiment, name, tried, note, trials }, arms, failed }) => {
      const count =
        arms > 1
          ? `${id}: "${name}" failed ${failed} times, in ${arms} experiments`
          : `${id}, ${label(experiment)}: "${name}" failed ${failed} of ${tried}`;
      return { text: note ? `${count} (${clip(note, LONGEST_NOTE)})` : count, links: links(trials) };
    });
}
