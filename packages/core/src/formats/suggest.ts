import { distance } from 'fastest-levenshtein';

const MOST_LISTED = 12;

/** "a, b or c". */
export function either(names: readonly string[]): string {
  return names.length < 2 ? names.join('') : `${names.slice(0, -1).join(', ')} or ${names.at(-1)}`;
}

/** The remedy for a name that is not known: the near names, or else the choices. */
export function suggest(name: string, known: readonly string[]): string {
  if (known.length === 0) return 'there are none';
  const wanted = name.toLowerCase();
  const ranked = known
    .map((candidate) => {
      const spellings = [candidate.toLowerCase(), candidate.toLowerCase().slice(0, wanted.length)];
      return { candidate, gap: Math.min(...spellings.map((spelling) => distance(wanted, spelling))) };
    })
    .sort((a, b) => a.gap - b.gap);
  const near = ranked.filter(({ gap }) => gap === ranked[0]?.gap && gap <= Math.max(2, wanted.length / 4)).slice(0, 3);
  if (near.length > 0) return `did you mean ${either(near.map(({ candidate }) => candidate))}?`;
  if (known.length <= MOST_LISTED) return `use ${either(known)}`;
  return `the nearest are ${either(ranked.slice(0, 3).map(({ candidate }) => candidate))}`;
}
