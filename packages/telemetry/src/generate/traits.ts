import { ConfigError, suggest } from '#core';
import type { ParsedScenario } from '../scenario/scenario.ts';
import { type Draws, slotsOf } from './draws.ts';
import type { Source } from './sources.ts';
import { all, among, firstOf, type Lookups } from './sql.ts';

type Choices = [value: string, weight: number][];

/** A trait with listed values. A request's `traits` column holds the value's index in `bits` bits at `shift`. */
export interface ListedTrait {
  name: string;
  values: string[];
  shift: number;
  bits: number;
  usual: Choices;
  given: { where: Record<string, string[]>; values: Choices }[];
}

export class Traits {
  readonly listed = new Map<string, ListedTrait>();
  readonly texts = new Map<string, string>();

  constructor(scenario: ParsedScenario, sources: Source[]) {
    let shift = 0;
    for (const [name, trait] of Object.entries(scenario.traits)) {
      if (typeof trait === 'string') {
        this.texts.set(name, trait);
        continue;
      }
      const lists = [
        trait.values,
        ...trait.given.map(({ values }) => values),
        ...sources.map((s) => s.traits[name] ?? []),
      ];
      const values = [...new Set(lists.flat().map(([value]) => value))];
      const bits = Math.ceil(Math.log2(values.length));
      if (bits > 16 || shift + bits > 64) {
        throw new ConfigError(
          `traits.${name}: too many listed values in all; write large ones as text, like "t{int:1-500}"`,
        );
      }
      this.listed.set(name, { name, values, shift, bits, usual: trait.values, given: trait.given });
      shift += bits;
    }
    for (const { traits, field } of sources) for (const name of Object.keys(traits)) this.get(name, `${field}.traits`);
  }

  get(name: string, field: string): ListedTrait {
    const trait = this.listed.get(name);
    if (trait) return trait;
    throw new ConfigError(
      `${field}: "${name}" is not a trait with listed values; ${suggest(name, [...this.listed.keys()])}`,
    );
  }

  /** Whether any request from a source can have these traits. Keys that are not traits are taken to match. */
  possible(source: Source, where: Record<string, string[]> = {}): boolean {
    return Object.entries(where).every(([name, wanted]) => {
      const trait = this.listed.get(name);
      if (!trait) return true;
      const choices = source.traits[name] ?? [...trait.usual, ...trait.given.flatMap(({ values }) => values)];
      return choices.some(([value, weight]) => weight > 0 && wanted.includes(value));
    });
  }

  /** Select items that draw `traits` for the request `req` of a `source`. */
  draw(sources: Source[], draws: Draws, lookups: Lookups): string[] {
    const items = [...this.listed.values()].map((trait, position, traits) => {
      const pick = (choices: Choices): string => {
        const slots = slotsOf(choices.map(([value, weight]) => [trait.values.indexOf(value), weight]));
        return lookups.at(slots, `${draws.hash('req', `trait ${trait.name}`)} % ${slots.length}`);
      };
      const bySource = sources.flatMap(({ id, traits: own }): [string, string][] => {
        const choices = own[trait.name];
        return choices ? [[`source = ${id}`, pick(choices)]] : [];
      });
      const byEarlier = trait.given.map(({ where, values }, i): [string, string] => {
        const field = `traits.${trait.name}.given[${i}].where`;
        const terms = Object.entries(where).map(([name, wanted]) => {
          const other = this.get(name, field);
          if (traits.indexOf(other) >= position) throw new ConfigError(`${field}: list "${name}" before this trait`);
          return among(`trait${traits.indexOf(other)}`, indexesOf(other, wanted, field));
        });
        return [all(terms), pick(values)];
      });
      return `toUInt64(${firstOf([...bySource, ...byEarlier], pick(trait.usual))}) AS trait${position}`;
    });
    const packed = [...this.listed.values()].map(({ shift }, position) => `bitShiftLeft(trait${position}, ${shift})`);
    return [...items, `${packed.join(' + ') || 'toUInt64(0)'} AS traits`];
  }
}

export function indexesOf(trait: ListedTrait, wanted: string[], field: string): number[] {
  return wanted.map((value) => {
    if (trait.values.includes(value)) return trait.values.indexOf(value);
    throw new ConfigError(`${field}: ${trait.name} is never "${value}"; ${suggest(value, trait.values)}`);
  });
}
