import { ConfigError, suggest } from '#core';
import type { Compilation } from './compilation.ts';
import { FIELD, PLACE } from './rendering.ts';
import { MAX_COUNTED, Vocabulary } from './vocabulary.ts';

/** The column that picks a slot's word: some bits of the first three, or a hash of the request's or the row's key. */
export type Origin = 'traits' | 'place' | 'moment' | 'req' | 'key';

/** A piece of text that differs from row to row: one word of a list in the vocabulary. */
export interface Slot {
  start: number;
  size: number;
  origin: Origin;
  /** The shift of its bits, or the salt of its hash. */
  detail: number;
  fact?: { name: keyof typeof PLACE; words: string[] };
}
export type Pieces = (string | Slot)[];

const PLACEHOLDER = /\{\{|\{([a-zA-Z][\w.-]*)(?::([^{}]*))?\}/g;
const FACTS = ['service', 'operation', 'ms', 'status', 'attempt', 'sampleRate', 'error.type'];
const DRAWS = ['int', 'hex', 'uuid', 'pick'];

type Names = Pick<Compilation, 'catalog' | 'traits' | 'failures' | 'sampleRates'>;

/** Compiles text with placeholders into fixed pieces and slots. */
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
  compile(text: string, field: string, scope = '', draws: Origin = 'key'): Pieces {
    const key = `${draws}\0${scope}\0${text}`;
    const known = this.compiled.get(key);
    if (known) return known;
    const pieces: Pieces = [];
    let end = 0;
    for (const match of text.matchAll(PLACEHOLDER)) {
      pieces.push(text.slice(end, match.index));
      const [whole, name, argument] = match;
      if (name === undefined) pieces.push('{');
      else if (argument === undefined && name !== 'uuid') pieces.push(...this.named(name, field, draws));
      else pieces.push(...this.drawn(name, argument ?? '', `${field}: ${whole}`, draws));
      end = match.index + whole.length;
    }
    pieces.push(text.slice(end));
    this.compiled.set(key, pieces);
    return pieces;
  }

  /** The compiled values of some attributes. */
  values(attributes: Record<string, string>, field: string): Pieces[] {
    return Object.entries(attributes).map(([key, text]) => this.compile(text, `${field}.${key}`, key));
  }

  private named(name: string, field: string, draws: Origin): Pieces {
    const { catalog, traits, failures, sampleRates } = this.names;
    const words = this.vocabulary;
    const place = (fact: keyof typeof PLACE, list: string[]): Pieces => [
      { ...piece(words.add(list), FIELD, 'place', PLACE[fact]), fact: { name: fact, words: list } },
    ];
    const ofPod = (key: string): Pieces =>
      place(
        'pod',
        catalog.pods.map(({ resource }) => resource[key] ?? ''),
      );
    const listed = traits.listed.get(name);
    if (listed) return [piece(words.add(listed.values), 2 ** listed.bits, 'traits', listed.shift)];
    const text = traits.texts.get(name);
    if (text !== undefined && draws === 'req') throw new ConfigError(`${field}: a text trait cannot hold {${name}}`);
    if (text !== undefined) return this.compile(text, `traits.${name}`, name, 'req');
    if (this.resourceKeys.has(name)) return ofPod(name);
    switch (name) {
      case 'service':
        return ofPod('service.name');
      case 'operation':
        return place(
          'op',
          catalog.operations.length > 0 ? catalog.operations.map((operation) => operation.name) : [''],
        );
      case 'status':
        return place('failure', ['200', ...failures.entries.map(({ status }) => String(status))]);
      case 'error.type':
        return place('failure', ['', ...failures.entries.map(({ type }) => type)]);
      case 'sampleRate':
        return place('sample', sampleRates.map(String));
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
    const draw = (start: number, size: number): Slot => piece(start, size, draws, this.salts++ % 2 ** 20);
    const pick = (words: string[]): Slot => draw(this.vocabulary.add(words), words.length);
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
    if (name === 'pick' && argument.split('|').length <= FIELD) return [pick(argument.split('|'))];
    if (name === 'int' && Number(low) <= Number(high)) return int(Number(low), Number(high));
    if (name === 'hex' && /^[1-9]\d?$/.test(argument)) return hex(Number(argument));
    if (name === 'uuid') {
      const variant = pick(['-8', '-9', '-a', '-b']);
      return [hex(8), '-', hex(4), '-4', hex(3), variant, hex(3), '-', hex(12)].flat();
    }
    const remedy = DRAWS.includes(name) ? 'write it like {int:1-500}, {hex:8} or {pick:a|b}' : suggest(name, DRAWS);
    throw new ConfigError(`${where} is not a draw; ${remedy}`);
  }
}

const piece = (start: number, size: number, origin: Origin, detail: number): Slot => ({ start, size, origin, detail });
