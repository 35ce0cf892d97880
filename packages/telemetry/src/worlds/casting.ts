import type { Random } from '#core';

/** Each call gives another of the suspects, and never the culprit, so that no two parts in a story fall to one. */
export function casting<Suspect>(random: Random, suspects: readonly Suspect[], culprit?: Suspect): () => Suspect {
  const waiting = random.shuffle(suspects.filter((suspect) => suspect !== culprit));
  return () => {
    const next = waiting.pop();
    if (next === undefined) throw new Error('the story has more parts than suspects');
    return next;
  };
}
