import { ConfigError } from '#core';
import type { OperationEntry, ParsedFault } from './catalog.ts';
import type { Compilation } from './compilation.ts';
import { holds, startOf } from './conditions.ts';
import { all, among, firstOf, micros } from './sql.ts';

const MAX_TRACKED = 64;
const USUAL_TAIL = 4;
/** A stalled queue drains this many times faster than it filled. */
const DRAIN_SPEED = 10;

/** The faults that later steps must know of, each with a bit in a span's `struck`. */
export function trackedFaults({ scenario }: Compilation): ParsedFault[] {
  const tracked = scenario.faults.filter(({ story, log }) => story !== undefined || log);
  if (tracked.length > MAX_TRACKED)
    throw new ConfigError(`faults: give at most ${MAX_TRACKED} of them a story or a log`);
  return tracked;
}

/** SQL for what a span does by itself. Faults are terms in these same expressions, so struck rows look like any other. */
export interface Effects {
  /** Items for a WITH clause, which the rest refer to. */
  hits: string[];
  own: string;
  failure: string;
  struck: string;
  stalled: string;
}

export function effects(c: Compilation, level: Set<OperationEntry>): Effects {
  const { draws } = c;
  const tracked = trackedFaults(c);
  const faults = c.scenario.faults.flatMap((fault, i) => {
    const field = `faults[${i}]`;
    const targets = c.catalog.targets(fault.on, `${field}.on`).filter((operation) => level.has(operation));
    const start = micros(startOf(c, fault, field));
    const grown = fault.rampMinutes ? ` * least(1, (t - ${start}) / ${micros(fault.rampMinutes)})` : '';
    const ids = targets.map(({ id }) => id);
    const terms = [...(targets.length < level.size ? [among('op', ids)] : []), ...strikes(c, fault, field, grown)];
    return targets.length === 0 ? [] : [{ ...fault, fault, hit: `hit${i}`, when: all(terms), start, grown }];
  });
  const factors = faults.flatMap(({ hit, slowBy, grown }) =>
    slowBy ? [` * (1 + ${hit} * ${slowBy - 1}${grown})`] : [],
  );
  const extras = faults.flatMap(({ hit, addMs }) =>
    addMs
      ? [` + ${hit} * (${addMs[0] * 1000} + ${(addMs[1] - addMs[0]) * 1000} * ${draws.unit('key', `${hit} ms`)})`]
      : [],
  );
  // Where two faults would fail one span, the story's wins.
  const failing = faults.toSorted((a, b) => Number(a.story === undefined) - Number(b.story === undefined));
  const failures = failing.flatMap(({ fault, hit }): [string, string][] => {
    const range = c.failures.ofFault.get(fault);
    if (!range) return [];
    return [[hit, `${range.first}${range.count > 1 ? ` + ${draws.hash('key', 'wording')} % ${range.count}` : ''}`]];
  });
  const bits = faults.flatMap(({ fault, hit }) =>
    tracked.includes(fault) ? [`bitShiftLeft(toUInt64(${hit}), ${tracked.indexOf(fault)})`] : [],
  );
  const stalls = faults.flatMap(({ stall, hit, start, to = 1 }): [string, string][] =>
    stall ? [[hit, `${micros(to)} - t + intDiv(t - ${start}, ${DRAIN_SPEED})`]] : [],
  );
  return {
    hits: faults.map(({ when, hit }) => `${when} AS ${hit}`),
    own: `toInt64(1 + ${usualTime(c)}${factors.join('')}${extras.join('')})`,
    failure: firstOf(failures, 0),
    struck: bits.join(' + ') || '0',
    stalled: firstOf(stalls, 0),
  };
}

function strikes(c: Compilation, fault: ParsedFault, field: string, grown: string): string[] {
  const planted = c.flows.filter(({ plantedFor }) => plantedFor);
  const own = planted.find(({ plantedFor }) => plantedFor === fault);
  if (own) return [`source = ${own.id}`, holds(c, { where: fault.where }, field)];
  // No other fault may end a planted request early, or the planted count would not hold.
  const spared = fault.fail && planted[0] ? [`source < ${planted[0].id}`] : [];
  const share = fault.share < 1 || (grown && !fault.slowBy) ? `${fault.share}${grown}` : undefined;
  return [holds(c, fault, field), ...spared, ...(share ? [`${c.draws.unit('key', field)} < ${share}`] : [])];
}

/** A log-logistic draw: its tail is long, and its quantiles have a closed form. The last 0.05% of each end is cut. */
function usualTime({ catalog, lookups, draws }: Compilation): string {
  const times = catalog.operations.map(({ ms }) => (typeof ms === 'number' ? ([ms, ms * USUAL_TAIL] as const) : ms));
  const medians = times.map(([median]) => Math.round(median * 1000));
  const spreads = times.map(([median, p99]) => Math.round((1000 * Math.log(Math.max(1, p99 / median))) / Math.log(99)));
  const odds = `1 / (0.0005 + 0.999 * ${draws.unit('key', 'own time')}) - 1`;
  return `${lookups.at(medians, 'op')} * pow(${odds}, ${lookups.at(spreads, 'op')} / 1000)`;
}
