import { ConfigError } from '#core';
import type { PodEntry } from './catalog.ts';
import type { Compilation } from './compilation.ts';
import { micros } from './sql.ts';

/** The pods that could make a row. */
export interface Pool {
  service: string;
  pods: PodEntry[];
  /** A log stream may speak for a pod that is just starting or has just stopped. */
  anyTime?: boolean;
}

/** SQL that picks, for a row's `key`, `t` and `traits`, a running pod from the pool at a given index. */
export function pickPod(c: Compilation, pools: Pool[], index: string): string {
  const changes = pools.flatMap(({ pods }) => pods.flatMap(({ from, to }) => [from ?? [], to ?? []].flat()));
  const epochs = [...new Set([-c.scenario.minutes, ...changes.filter((at) => at > -c.scenario.minutes && at < 0)])];
  epochs.sort((a, b) => a - b);
  const members: number[] = [];
  const starts: number[] = [];
  const sizes: number[] = [];
  const routes = pools.map((pool) => {
    const name = c.scenario.services[pool.service]?.routeBy ?? c.scenario.routeBy;
    const trait = name === undefined ? undefined : c.traits.get(name, 'routeBy');
    const first = starts.length;
    for (const value of trait?.values ?? ['']) {
      for (const minute of epochs) {
        const running = runningAt(pool, minute);
        const near = running.filter(({ resource }) => trait && resource[trait.name] === value);
        const chosen = near.length > 0 ? near : running;
        starts.push(members.length);
        sizes.push(chosen.length);
        members.push(...chosen.map(({ id }) => id));
      }
    }
    return { first, shift: trait?.shift ?? 0, mask: 2 ** (trait?.bits ?? 0) - 1 };
  });
  const route = (part: 'first' | 'shift' | 'mask'): string =>
    c.lookups.at(
      routes.map((each) => each[part]),
      index,
    );
  const bounds = JSON.stringify(epochs.map(micros));
  const epoch = epochs.length > 1 ? ` + indexOf(${bounds}, roundDown(t, ${bounds})) - 1` : '';
  const list = `${route('first')} + bitAnd(bitShiftRight(traits, ${route('shift')}), ${route('mask')}) * ${epochs.length}${epoch}`;
  return c.lookups.at(
    members,
    `${c.lookups.at(starts, list)} + ${c.draws.hash('key', 'pod')} % ${c.lookups.at(sizes, list)}`,
  );
}

function runningAt({ service, pods, anyTime }: Pool, minute: number): PodEntry[] {
  const running = pods.filter(({ from = minute, to = 0 }) => from <= minute && minute < to);
  if (running.length > 0) return running;
  if (anyTime) return pods;
  throw new ConfigError(`services.${service}.pods: none is running at minute ${minute}; keep one up throughout`);
}
