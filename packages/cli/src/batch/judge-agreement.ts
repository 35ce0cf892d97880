import { type TrialSummary, trialId } from '#core';
import { count } from '../shell/output.ts';

const MOST_SHOWN = 20;
/** Two verdicts on a criterion agree when they are less than this share of its scale apart. */
const AGREEING_GAP = 0.25;

/** Each thing that a judge decided in a trial, from 0 to 1: a check that a scorer put to it, or a criterion. */
function verdictsIn({ checks, grade }: TrialSummary): Map<string, number> {
  return new Map([
    ...checks.flatMap(({ name, passed, judgeNotes }) => (judgeNotes === undefined ? [] : [[name, +passed] as const])),
    ...(grade?.judge?.criteria ?? []).flatMap(({ name, score }) => (score === null ? [] : [[name, score] as const])),
  ]);
}

/** How far a new grading's verdicts agree with those that it replaced, for a user who is choosing a judge. */
export function judgeAgreement(before: TrialSummary[], after: TrialSummary[]): string[] {
  const earlier = new Map(before.map((summary) => [trialId(summary), summary]));
  const pairs = after.flatMap((summary) => {
    const old = earlier.get(trialId(summary));
    if (!old || old.grade?.gradedAt === summary.grade?.gradedAt) return [];
    const was = verdictsIn(old);
    return [...verdictsIn(summary)].flatMap(([name, to]) => {
      const from = was.get(name);
      return from === undefined ? [] : [{ trial: trialId(summary), name, from, to }];
    });
  });
  if (pairs.length === 0) return [];
  const moved = pairs.filter(({ from, to }) => Math.abs(from - to) >= AGREEING_GAP);
  return [
    `The judge agrees with ${pairs.length - moved.length} of ${count(pairs.length, 'earlier verdict')}.`,
    ...moved
      .slice(0, MOST_SHOWN)
      .map(({ trial, name, from, to }) => `  ${trial}: "${name}" went from ${from} to ${to}`),
    ...(moved.length > MOST_SHOWN ? [`  … and ${moved.length - MOST_SHOWN} more`] : []),
  ];
}
