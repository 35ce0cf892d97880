import { ConfigError, suggest } from '#core';
import type { Compilation } from './compilation.ts';
import { MAX_COUNTED, Vocabulary } from './vocabulary.ts';

/** Where a piece's position in its word list comes from: bits of a packed column, or a hash of a key. */
const FROM = { traits: 0, place: 1, moment: 2, request: 3, row: 4 } as const;
type Origin = keyof typeof FROM;
const FIELD = 2 ** 16;

/** A compiled text: UInt64 pieces as decimal strings, since JSON numbers are too short. */
export type Pieces = string[];

const PLACEHOLDER = /\{\{|\{([a-zA-Z][\w.-]*)(?::([^{}]*))?\}/g;
const FACTS = ['service', 'operation', 'ms', 'status', 'attempt', 'sampleRate', 'error.type'];
const DRAWS = ['int', 'hex', 'uuid', 'pick'];

type Names = Pick<Compilation, 'catalog' | 'traits' | 'failures' | 'sampleRates'>;

/**
 * Compiles text with placeholders into data. One short SQL expression renders any of it, so a world with a thousand
 * templates is as quick to plan as a world with one.
 */
export class Texts {
  readonly vocabulary = new Vocabulary();
  private readonly names: Names;
  private readonly resourceKeys: Set<string>;
  private readonly compiled = new Map<string, Pieces>();
  private salts = 0;

  constructor(names: Names) {
    this.names = names;
    this.resourceKeys = new Set(names.catalog.pods.flatMap(({ resource }) => Object.keys(resource)));
  }

  /** In one row, the same text in the same `scope` makes the same draws. */
  compile(text: string, field: string, scope = '', draws: Origin = 'row'): Pieces {
    const key = `${draws}\0${scope}\0${text}`;
    const known = this.compiled.get(key);
    if (known) return known;
    const pieces: Pieces = [];
    let end = 0;
    for (const match of text.matchAll(PLACEHOLDER)) {
      pieces.push(...this.literal(text.slice(end, match.index)));
      const [whole, name, argument] = match;
      if (name === undefined) pieces.push(...this.literal('{'));
      else if (argument === undefined && name !== 'uuid') pieces.push(...this.named(name, field, draws));
      else pieces.push(...this.drawn(name, argument ?? '', `${field}: ${whole}`, draws));
      end = match.index + whole.length;
    }
    pieces.push(...this.literal(text.slice(end)));
    this.compiled.set(key, pieces);
    return pieces;
  }

  /** The keys of some attributes, and their compiled values. */
  attributes(attributes: Record<string, string>, field: string): [string[], Pieces[]] {
    const entries = Object.entries(attributes);
    return [entries.map(([key]) => key), entries.map(([key, text]) => this.compile(text, `${field}.${key}`, key))];
  }

  literal(text: string): Pieces {
    return text === '' ? [] : [piece(this.vocabulary.add([text]), 1, 'traits', 0)];
  }

  private named(name: string, field: string, draws: Origin): Pieces {
    const { catalog, traits, failures, sampleRates } = this.names;
    const words = this.vocabulary;
    const place = (shift: number, list: string[]): Pieces => [piece(words.add(list), FIELD, 'place', shift)];
    const ofPod = (key: string): Pieces =>
      place(
        0,
        catalog.pods.map(({ resource }) => resource[key] ?? ''),
      );
    const listed = traits.listed.get(name);
    if (listed) return [piece(words.add(listed.values), 2 ** listed.bits, 'traits', listed.shift)];
    const text = traits.texts.get(name);
    if (text !== undefined && draws === 'request')
      throw new ConfigError(`${field}: a text trait cannot hold {${name}}`);
    if (text !== undefined) return this.compile(text, `traits.${name}`, name, 'request');
    if (this.resourceKeys.has(name)) return ofPod(name);
    switch (name) {
      case 'service':
        return ofPod('service.name');
      case 'operation':
        return place(16, catalog.operations.length > 0 ? catalog.operations.map((operation) => operation.name) : ['']);
      case 'status':
        return place(32, ['200', ...failures.entries.map(({ status }) => String(status))]);
      case 'error.type':
        return place(32, ['', ...failures.entries.map(({ type }) => type)]);
      case 'sampleRate':
        return place(48, sampleRates.map(String));
      case 'ms':
        return [
          piece(words.standard('thousands'), FIELD, 'moment', 16),
          piece(words.standard('units'), FIELD, 'moment', 0),
        ];
      case 'attempt':
        return [piece(words.standard('plain') + 1, FIELD, 'moment', 32)];
    }
    const known = [...traits.listed.keys(), ...traits.texts.keys(), ...this.resourceKeys, ...FACTS];
    throw new ConfigError(`${field}: {${name}} is no trait, resource attribute or fact; ${suggest(name, known)}`);
  }

  private drawn(name: string, argument: string, where: string, draws: Origin): Pieces {
    const draw = (start: number, size: number): string => piece(start, size, draws, this.salts++ % 2 ** 20);
    const pick = (words: string[]): string => draw(this.vocabulary.add(words), words.length);
    const hex = (digits: number): Pieces => {
      const rest = digits % 3;
      const short = Array.from({ length: 16 ** rest }, (_, i) => i.toString(16).padStart(rest, '0'));
      const threes = Array.from({ length: Math.floor(digits / 3) }, () => draw(this.vocabulary.standard('hex3'), 4096));
      return rest > 0 ? [...threes, pick(short)] : threes;
    };
    const int = (low: number, high: number): Pieces => {
      if (high < MAX_COUNTED) return [draw(this.vocabulary.standard('plain') + low, high - low + 1)];
      if (high - low < MAX_COUNTED) return [pick(Array.from({ length: high - low + 1 }, (_, i) => String(low + i)))];
      const thousands = int(Math.max(1, Math.ceil(low / 1000)), Math.floor((high + 1) / 1000) - 1);
      return [...thousands, draw(this.vocabulary.standard('units') + 1000, 1000)];
    };
    const [, low, high] = argument.match(/^(\d{1,15})-(\d{1,15})$/) ?? [];
    const dash = (text: string): Pieces => this.literal(text);
    if (name === 'pick' && argument.split('|').length <= FIELD) return [pick(argument.split('|'))];
    if (name === 'int' && Number(low) <= Number(high)) return int(Number(low), Number(high));
    if (name === 'hex' && /^[1-9]\d?$/.test(argument)) return hex(Number(argument));
    if (name === 'uuid') {
      const variant = pick(['-8', '-9', '-a', '-b']);
      return [hex(8), dash('-'), hex(4), dash('-4'), hex(3), variant, hex(3), dash('-'), hex(12)].flat();
    }
    const remedy = DRAWS.includes(name) ? 'write it like {int:1-500}, {hex:8} or {pick:a|b}' : suggest(name, DRAWS);
    throw new ConfigError(`${where} is not a draw; ${remedy}`);
  }
}

// From the lowest bit: the word list's start (24 bits), its size (17), the origin (3), and a shift or salt (20).
function piece(start: number, size: number, origin: Origin, detail: number): string {
  return String(BigInt(start) | (BigInt(size) << 24n) | (BigInt(FROM[origin]) << 41n) | (BigInt(detail) << 44n));
}

/** SQL for the `place` column, which packs the facts that depend on where a row was made. */
export const placeOf = (pod: string, op: string, failure: string, sample: string): string =>
  `toUInt64(${pod} + ${op} * ${FIELD} + ${failure} * ${FIELD ** 2} + ${sample} * ${FIELD ** 3})`;

/** SQL for the `moment` column, which packs the digits of `{ms}`, and `{attempt}`. */
export function momentOf(durationMicros: string, attempt: string): string {
  const ms = `least(intDiv(${durationMicros} + 500, 1000), ${MAX_COUNTED * 1000 - 1})`;
  return `toUInt64(${ms} % 1000 + 1000 * (${ms} >= 1000) + intDiv(${ms}, 1000) * ${FIELD} + ${attempt} * ${FIELD ** 2})`;
}

/** SQL that renders an array of pieces, in a row that has `traits`, `place`, `moment`, `req` and `key`. */
export function render(pieces: string): string {
  const origin = 'bitAnd(bitShiftRight(p, 41), 7)';
  const detail = 'bitShiftRight(p, 44)';
  const packed = `bitShiftRight(if(${origin} = ${FROM.traits}, traits, if(${origin} = ${FROM.place}, place, moment)), ${detail})`;
  const hashed = `intHash64(if(${origin} = ${FROM.request}, req, key) + p)`;
  const position = `if(${origin} < ${FROM.request}, ${packed}, ${hashed}) % bitAnd(bitShiftRight(p, 24), 131071)`;
  return `arrayStringConcat(arrayMap(p -> (SELECT words FROM scratch_words)[bitAnd(p, 16777215) + ${position} + 1], ${pieces}))`;
}

/** The same for an array of texts. */
export const renderEach = (texts: string): string => `arrayMap(pieces -> ${render('pieces')}, ${texts})`;
