import { firstOf } from './sql.ts';
import type { Origin, Pieces, Slot } from './texts.ts';
import { MAX_COUNTED, SEPARATOR, type Vocabulary } from './vocabulary.ts';

export const FIELD = 2 ** 16;
/** Where each fact sits in a row's `place`. */
export const PLACE = { pod: 0, op: 16, failure: 32, sample: 48 } as const;
/** The facts that are the same in every row that shows a text. */
export type Known = Partial<Record<keyof typeof PLACE, number>>;

/** The type of a column of packed texts. They travel as decimal strings, since JSON numbers are too short. */
export const PACKED_TYPE = 'Array(UInt64)';

/** Some texts as numbers. Rendering them takes at most about four bytes of memory for each unit of `cost`. */
interface Packed {
  pieces: string[];
  cost: number;
}
/** What each piece and each text costs beside its bytes. */
const COST_OF_EACH = 12;

const ORIGINS: readonly Origin[] = ['traits', 'place', 'moment', 'req', 'key'];
const isDrawn = (origin: Origin): boolean => origin === 'req' || origin === 'key';

/**
 * Packs texts into numbers, and gives the one short SQL expression that renders any of them, so a world with a thousand
 * templates is as quick to plan as a world with one. Ask for the SQL last: it reads only the columns that the packed
 * texts need, because the engine copies each such column once for every piece.
 */
export class Renderer {
  private readonly vocabulary: Vocabulary;
  private readonly used = new Set<Origin>();
  private packedNothing = false;

  constructor(vocabulary: Vocabulary) {
    this.vocabulary = vocabulary;
  }

  /** Fixed text becomes one piece, even where it runs from one text into the next. */
  pack(texts: Pieces[], known: Known = {}): Packed {
    this.packedNothing ||= texts.length === 0;
    const slots: Slot[] = [];
    let fixed: string[] = [];
    const flush = (): void => {
      if (fixed.length > 1 || fixed[0])
        slots.push({ start: this.vocabulary.addJoined(fixed), size: 1, origin: 'traits', detail: 0 });
      fixed = [''];
    };
    for (const text of texts) {
      fixed.push('');
      for (const piece of text.map((each) => (typeof each === 'string' ? each : this.settled(each, known)))) {
        if (typeof piece === 'string') fixed.push(`${fixed.pop()}${piece}`);
        else {
          flush();
          this.used.add(piece.origin);
          slots.push(piece);
        }
      }
    }
    flush();
    const bytes = slots.reduce((sum, { start }) => sum + this.vocabulary.width(start), 0);
    return { pieces: slots.map(bitsOf), cost: bytes + COST_OF_EACH * (slots.length + texts.length) };
  }

  private settled(slot: Slot, known: Known): string | Slot {
    const value = slot.fact && known[slot.fact.name];
    return value === undefined ? slot : (slot.fact?.words[value] ?? slot);
  }

  /** SQL for one packed text, in a row that has `traits`, `place`, `moment`, `req` and `key`. */
  one(packed: string): string {
    const choose = (origins: Origin[]): string =>
      firstOf(
        origins
          .slice(0, -1)
          .map((origin) => [`bitAnd(p, ${7 * 2 ** 41}) = ${ORIGINS.indexOf(origin) * 2 ** 41}`, origin]),
        origins.at(-1) ?? 0,
      );
    const [read, drawn] = [false, true].map((kind) => [...this.used].filter((origin) => isDrawn(origin) === kind));
    const bits = read?.length ? `bitShiftRight(${choose(read)}, bitShiftRight(p, 44))` : undefined;
    const hash = drawn?.length ? `intHash64(${choose(drawn)} + p)` : undefined;
    const number =
      bits && hash
        ? `if(bitAnd(bitShiftRight(p, 41), 7) < ${ORIGINS.indexOf('req')}, ${bits}, ${hash})`
        : (bits ?? hash);
    const position = number ? ` + ${number} % bitAnd(bitShiftRight(p, 24), 131071)` : '';
    return `arrayStringConcat(arrayMap(p -> (SELECT words FROM scratch_words)[bitAnd(p, 16777215)${position} + 1], ${packed}))`;
  }

  /** SQL for an array of the texts that were packed together. */
  each(packed: string): string {
    return `splitByChar(${SEPARATOR}, ${this.one(packed)})`;
  }

  /** SQL for a map from a row's `keys` to its packed `texts`. Without keys, splitting would still give one text. */
  attributes(): string {
    const values = this.each('texts');
    return `mapFromArrays(keys, ${this.packedNothing ? `arrayResize(${values}, length(keys))` : values})`;
  }
}

// From the lowest bit: the word list's start (24 bits), its size (17), the origin (3), and a shift or salt (20).
function bitsOf({ start, size, origin, detail }: Slot): string {
  return String(
    BigInt(start) | (BigInt(size) << 24n) | (BigInt(ORIGINS.indexOf(origin)) << 41n) | (BigInt(detail) << 44n),
  );
}

/** SQL for the `place` column, which packs the facts that depend on where a row was made. */
export const placeOf = (pod: string, op: string, failure: string, sample: string): string =>
  `toUInt64(${pod} + ${op} * ${2 ** PLACE.op} + ${failure} * ${2 ** PLACE.failure} + ${sample} * ${2 ** PLACE.sample})`;

/** SQL for the `moment` column, which packs the digits of `{ms}`, and `{attempt}`. */
export function momentOf(durationMicros: string, attempt: string): string {
  const ms = `least(intDiv(${durationMicros} + 500, 1000), ${MAX_COUNTED * 1000 - 1})`;
  return `toUInt64(${ms} % 1000 + 1000 * (${ms} >= 1000) + intDiv(${ms}, 1000) * ${FIELD} + ${attempt} * ${FIELD ** 2})`;
}
