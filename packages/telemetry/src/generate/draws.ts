import { createHash } from 'node:crypto';

const MIN_SLOTS = 1000;
const SLOTS_PER_CHOICE = 10;

/**
 * Every random draw is a hash of a row's key and a label, never a step of a shared generator. That is why rows do not
 * depend on how the work is split or ordered.
 */
export class Draws {
  private readonly salt: string;

  constructor(salt: string) {
    this.salt = salt;
  }

  private digest(label: string): Buffer {
    return createHash('sha256').update(`${this.salt}/${label}`).digest();
  }

  /** SQL for a UInt64. */
  hash(key: string, label: string): string {
    return `intHash64(bitXor(${key}, ${this.digest(label).readBigUInt64BE()}))`;
  }

  /** SQL for a number in [0, 1]. */
  unit(key: string, label: string): string {
    return `(${this.hash(key, label)} / 1.8446744073709552e19)`;
  }

  /** Draws in [0, 1) by index, for the few choices that are made before the engine runs. */
  sequence(label: string): (index: number) => number {
    const start = this.digest(label).readInt32BE();
    return (index) => {
      let mixed = (start + Math.imul(index, 0x9e3779b9)) | 0;
      mixed = Math.imul(mixed ^ (mixed >>> 16), 0x85ebca6b);
      mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
      return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
    };
  }
}

/** Each value repeated in proportion to its weight, so that a weighted choice is one lookup at a uniform index. */
export function slotsOf(choices: [value: number, weight: number][]): number[] {
  const possible = choices.filter(([, weight]) => weight > 0);
  const total = possible.reduce((sum, [, weight]) => sum + weight, 0);
  const size = Math.max(MIN_SLOTS, possible.length * SLOTS_PER_CHOICE);
  const exact = total <= size && possible.every(([, weight]) => Number.isInteger(weight));
  const counts = possible.map(([, weight]) => (exact ? weight : Math.max(1, Math.round((weight / total) * size))));
  const common = counts.reduce(gcd);
  return possible.flatMap(([value], i) => Array<number>((counts[i] ?? 0) / common).fill(value));
}

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));
