import { createHash } from 'node:crypto';

/** Repeatable choices: the same seed and label give the same sequence on every machine. */
export interface Random {
  /** In [0, 1). */
  next(): number;
  /** A whole number from `low` to `high`, both included. */
  int(low: number, high: number): number;
  pick<T>(items: readonly T[]): T;
  shuffle<T>(items: readonly T[]): T[];
  hex(digits: number): string;
  /**
   * Like `pick`, but seeds take turns: each block of `items.length` seeds gets every item once, in an order of its own.
   * Use it for the answer, so that no answer is common in a run of seeds. `name` tells two such choices apart.
   */
  deal<T>(name: string, items: readonly T[]): T;
}

export function createRandom(seed: number, label = ''): Random {
  let draws = 0;
  const bytes = (): Buffer => createHash('sha256').update(`${seed}/${label}/${draws++}`).digest();
  const next = (): number => bytes().readUIntBE(0, 6) / 2 ** 48;
  const int = (low: number, high: number): number => low + Math.floor(next() * (high - low + 1));
  return {
    next,
    int,
    pick: (items) => at(items, int(0, items.length - 1)),
    shuffle: (items) =>
      items
        .map((item) => ({ item, key: next() }))
        .sort((a, b) => a.key - b.key)
        .map(({ item }) => item),
    hex: (digits) =>
      Array.from({ length: Math.ceil(digits / 64) }, () => bytes().toString('hex'))
        .join('')
        .slice(0, digits),
    deal(name, items) {
      const block = Math.floor(seed / items.length);
      return at(createRandom(block, `${label}/${name}`).shuffle(items), seed - block * items.length);
    },
  };
}

function at<T>(items: readonly T[], index: number): T {
  const item = items[index];
  if (item === undefined) throw new Error('cannot choose from an empty list');
  return item;
}
