import { ConfigError, suggest } from '#core';
import type { Condition, Window } from '../scenario/condition.ts';
import type { PodEntry } from './catalog.ts';
import type { Compilation } from './compilation.ts';
import { all, among, micros } from './sql.ts';
import { indexesOf } from './traits.ts';

/** SQL over a row's `t`, `traits` and `pod`. A key that is both a trait and a resource attribute means the trait. */
export function holds(c: Compilation, condition: Condition, field: string): string {
  const { from, to, repeat, where = {} } = condition;
  const start = startOf(c, condition, field);
  const terms = Object.entries(where).map(([key, wanted]) => {
    const trait = c.traits.listed.get(key);
    if (trait) {
      const index = `bitAnd(bitShiftRight(traits, ${trait.shift}), ${2 ** trait.bits - 1})`;
      return among(index, indexesOf(trait, wanted, `${field}.where`));
    }
    const pods = podsWhere(c.catalog.pods, { [key]: wanted }, field, [...c.traits.listed.keys()]);
    return among(
      'pod',
      pods.map(({ id }) => id),
    );
  });
  if (from !== undefined) terms.push(`t >= ${micros(from)}`);
  if (to !== undefined) terms.push(`t < ${micros(to)}`);
  if (repeat) terms.push(`(t - ${micros(start)}) % ${micros(repeat.every)} < ${micros(repeat.lasting)}`);
  return all(terms);
}

/** The minute at which a window opens. Throws if it holds no data. */
export function startOf(
  { scenario }: Compilation,
  { from = -scenario.minutes, to = 0 }: Window,
  field: string,
): number {
  if (Math.max(from, -scenario.minutes) >= to) {
    throw new ConfigError(`${field}: the window holds no time; keep from below to, within -${scenario.minutes} to 0`);
  }
  return from;
}

/** The pods whose resource attributes match. Throws if there are none, since that is always a slip. */
export function podsWhere(
  pods: PodEntry[],
  where: Condition['where'],
  field: string,
  traits: string[] = [],
): PodEntry[] {
  let matching = pods;
  for (const [key, wanted] of Object.entries(where ?? {})) {
    const values = matching.flatMap(({ resource }) => resource[key] ?? []);
    if (values.length === 0) {
      const keys = new Set([...traits, ...matching.flatMap(({ resource }) => Object.keys(resource))]);
      throw new ConfigError(`${field}.where: no pod or listed trait has "${key}"; ${suggest(key, [...keys])}`);
    }
    matching = matching.filter(({ resource }) => wanted.some((value) => value === resource[key]));
    if (matching.length === 0) {
      throw new ConfigError(
        `${field}.where: no pod has ${key} "${wanted[0]}"; ${suggest(`${wanted[0]}`, [...new Set(values)])}`,
      );
    }
  }
  return matching;
}
