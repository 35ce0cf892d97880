import { arrivals, pickBySource } from './arrivals.ts';
import type { OperationEntry } from './catalog.ts';
import type { Compilation } from './compilation.ts';
import { holds } from './conditions.ts';
import { effects } from './effects.ts';
import { LANE } from './plan.ts';
import { pickPod } from './pools.ts';
import { all, among, filledTable } from './sql.ts';

/** Every span at one depth that might happen. Retries that prove needless, and calls after a failure, go later. */
export const possibleSpans = (depth: number): string => `scratch_possible${depth}_${LANE}`;
export const POSSIBLE_COLUMNS = `key UInt64, parent UInt64, req UInt64, t Int64, traits UInt64, source UInt16, op UInt16,
  pod UInt16, call UInt16, step UInt32, own Int64, failure UInt16, struck UInt64, wait Int64`;

/** A call's `step` counts its repeats and, within each, its attempts. */
export const STEPS = 2 ** 20;

export function callTable({ catalog }: Compilation): string[] {
  const rows = catalog.calls.map(({ id, caller, callee, chance, times: [low, high], attempts, queuedMs }) => {
    const local = caller.service === callee.service && callee.kind !== 'server' && !queuedMs;
    return [
      id,
      caller.id,
      callee.id,
      chance,
      Math.round(low),
      Math.round(high) - Math.round(low) + 1,
      attempts,
      +local,
    ];
  });
  const columns = `made UInt16, caller UInt16, callee UInt16, chance Float64, fewest UInt16, choices UInt16,
    attempts UInt16, local UInt8`;
  return filledTable('scratch_calls', columns, rows);
}

/** The first pass, from the roots down: which calls are made, on which pod, and what each does by itself. */
export function expandCalls(c: Compilation, levels: Set<OperationEntry>[]): string[] {
  const { catalog, lookups } = c;
  const pools = catalog.services.map((service) => ({ service, pods: catalog.podsOf(service, 'services') }));
  const serviceOf = catalog.operations.map(({ service }) => catalog.services.indexOf(service));
  const pod = pickPod(c, pools, lookups.at(serviceOf, 'op'));
  return levels.map((level, depth) => {
    const { hits, own, failure, struck, stalled } = effects(c, level);
    const callers = levels[depth - 1];
    return `INSERT INTO ${possibleSpans(depth)} ${hits.length > 0 ? `WITH ${hits.join(', ')}` : ''}
      SELECT key, parent, req, t, traits, source, op, pod, call, step, ${own}, ${failure}, ${struck},
        ${callers ? waitOf(c, stalled) : 0}
      FROM (${callers ? children(c, callers, depth, pod) : roots(c, pod)})`;
  });
}

function roots(c: Compilation, pod: string): string {
  const entry = pickBySource(c, c.flows, 'entry', ({ entry: choices, field }) =>
    choices.map(([ref, weight]) => [c.catalog.operation(ref, `${field}.entry`).id, weight]),
  );
  return `SELECT ${c.draws.hash('req', 'root')} AS key, 0 AS parent, req, t, traits, source, op, ${pod} AS pod, 0 AS call, 0 AS step
    FROM (SELECT req, t, traits, source, ${entry} AS op FROM (${arrivals(c, c.flows)}))`;
}

function children(c: Compilation, callers: Set<OperationEntry>, depth: number, pod: string): string {
  const calls = [...callers].flatMap((caller) => caller.calls);
  const conditions = calls.flatMap((call) => {
    const condition = holds(c, call, call.field);
    return condition === '1' ? [] : [`(made != ${call.id} OR ${condition})`];
  });
  // A planted request makes every call that leads to its fault.
  const forced = c.flows.flatMap(({ id, plantedFor, field }) => {
    const towards = plantedFor ? c.catalog.callsTowards(c.catalog.targets(plantedFor.on, field)) : [];
    const ids = towards.filter((call) => call.chance < 1 && callers.has(call.caller)).map((call) => call.id);
    return ids.length > 0 ? [` OR (source = ${id} AND ${among('made', ids)})`] : [];
  });
  const chosen = `(${c.draws.unit('key + made', 'chance')} <= chance${forced.join('')})`;
  const repeats = calls.some(({ times, attempts }) => times[0] !== 1 || times[1] !== 1 || attempts > 1);
  const step = repeats
    ? `arrayJoin(range((fewest + ${c.draws.hash('key + made', 'times')} % choices) * attempts))`
    : '0';
  return `SELECT intHash64(bitXor(parent, intHash64(made * ${STEPS} + step))) AS key, parent, req, begun AS t, traits, source,
      callee AS op, if(local, callerPod, ${pod}) AS pod, made AS call, step
    FROM (SELECT key AS parent, req, t + wait AS begun, traits, source, pod AS callerPod, made, callee, local, ${step} AS step
      FROM ${possibleSpans(depth - 1)} JOIN scratch_calls ON op = caller
      WHERE ${all(['failure = 0', chosen, ...conditions])})`;
}

/** How long a message is queued. The draw ignores the attempt, so that redeliveries keep their order. */
function waitOf({ catalog, lookups, draws }: Compilation, stalled: string): string {
  if (!catalog.calls.some(({ queuedMs }) => queuedMs)) return '0';
  const ofCall = (read: (range: [number, number]) => number): string =>
    lookups.at(
      catalog.calls.map(({ queuedMs }) => (queuedMs ? Math.round(read(queuedMs)) : 0)),
      'call',
    );
  const spread = `${ofCall(([low, high]) => (high - low) * 1000)} * ${draws.unit('parent + call', 'queued')}`;
  return `toInt64(${ofCall(() => 1)} * (${ofCall(([low]) => low * 1000)} + ${spread} + ${stalled}))`;
}
