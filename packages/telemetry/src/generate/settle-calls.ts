import type { CallEntry, OperationEntry } from './catalog.ts';
import type { Compilation } from './compilation.ts';
import { holds } from './conditions.ts';
import { possibleSpans, STEPS } from './expand-calls.ts';
import { LANE } from './plan.ts';
import { firstOf } from './sql.ts';

/** For each span one level up that made calls: how long they took, whether one failed it, and the calls themselves. */
export const families = (depth: number): string => `scratch_families${depth}_${LANE}`;

const CHILD = {
  rank: 'UInt64',
  key: 'UInt64',
  op: 'UInt16',
  pod: 'UInt16',
  own: 'Int64',
  duration: 'Int64',
  failure: 'UInt16',
  struck: 'UInt64',
  attempt: 'UInt16',
  queued: 'UInt8',
  delay: 'Int64',
  cost: 'Int64',
  fatal: 'UInt8',
  stage: 'Int64',
};
type ChildField = keyof typeof CHILD;
const field = (of: string, name: ChildField): string => `${of}.${Object.keys(CHILD).indexOf(name) + 1}`;

export const FAMILY_COLUMNS = `head UInt64, busy Int64, broken UInt8,
  children Array(Tuple(${Object.values(CHILD).join(', ')})), offsets Array(Int64)`;

/** The spans that happened. A `late` one had not ended by now, and one that is not `kept` was sampled away. */
export const SPANS = `scratch_spans_${LANE}`;
export const SPAN_COLUMNS = `depth UInt8, key UInt64, parent UInt64, trace UInt64, linked UInt64, req UInt64, traits UInt64,
  source UInt16, op UInt16, pod UInt16, failure UInt16, struck UInt64, attempt UInt16, start Int64, own Int64,
  duration Int64, sent Int64, sample UInt8, kept UInt8, late UInt8`;

/** The second pass carries durations and failures up the tree, and the third hands start times down it. */
export function settleCalls(c: Compilation, levels: Set<OperationEntry>[]): string[] {
  const outcomes = (depth: number): string => {
    if (depth === levels.length - 1)
      return `SELECT *, own AS duration, failure AS outcome FROM ${possibleSpans(depth)}`;
    const passedOn = (part: 'first' | 'count'): string =>
      c.lookups.at(
        c.failures.passedOn.map((range) => range[part]),
        'op',
      );
    return `SELECT *, own + busy AS duration, if(broken, ${passedOn('first')} + key % ${passedOn('count')}, failure) AS outcome
      FROM ${possibleSpans(depth)} LEFT JOIN (SELECT head, busy, broken FROM ${families(depth + 1)}) AS below ON key = head`;
  };
  const callers = levels.slice(0, -1);
  const upwards = callers.map((level, depth) => {
    const calls = [...level].flatMap((operation) => operation.calls);
    return `INSERT INTO ${families(depth + 1)} ${family(c, calls, outcomes(depth + 1))}`;
  });
  return [...upwards.toReversed(), placeRoots(c, outcomes(0)), ...callers.map((_, depth) => placeChildren(depth + 1))];
}

function family(c: Compilation, calls: CallEntry[], outcomes: string): string {
  const ofCall = (read: (call: CallEntry) => number): string =>
    new Set(calls.map(read)).size === 1 ? String(calls.map(read)[0]) : c.lookups.at(c.catalog.calls.map(read), 'call');
  const attempts = ofCall((call) => call.attempts);
  const queued = ofCall(({ queuedMs }) => (queuedMs ? 1 : 0));
  const attempt = `step % ${attempts}`;
  const delay = `wait + ${ofCall(({ backoffMs }) => Math.round(backoffMs * 1000))} * if(${queued}, ${attempt}, ${attempt} > 0)`;
  const child: Record<ChildField, string> = {
    rank: `call * ${STEPS} + step`,
    key: 'key',
    op: 'op',
    pod: 'pod',
    own: 'own',
    duration: 'duration',
    failure: 'outcome',
    struck: 'struck',
    attempt,
    queued,
    delay,
    // The last term is the time that a call spends on the wire.
    cost: `if(${queued}, 0, ${delay} + duration + toInt64(40 + key % 300))`,
    fatal: `outcome > 0 AND ${attempt} = ${attempts} - 1 AND ${ofCall((call) => (call.optional || call.queuedMs ? 0 : 1))}`,
    stage: `${ofCall(({ stage }) => stage)} * ${STEPS} + step`,
  };
  const hasWon = `arrayCumSumNonNegative(arrayMap((n, before) -> if(n = 0, -${STEPS}, before = 0), ${field('every', 'attempt')},
    arrayPushFront(arrayPopBack(${field('every', 'failure')}), 0)))`;
  const tried = calls.some((call) => call.attempts > 1)
    ? `arrayFilter((x, won) -> won = 0, every, ${hasWon})`
    : 'every';
  return `SELECT parent, arraySum(lengths), firstFatal > 0, made, offsets FROM (
    SELECT parent, indexOf(${field('tried', 'fatal')}, 1) AS firstFatal, ${calls.some((call) => call.parallel) ? TOGETHER : IN_TURN}
    FROM (SELECT parent, ${tried} AS tried FROM (${byParent(child, outcomes)})))`;
}

/**
 * A query for each `parent` and `every` child of it, by rank. GROUP BY would pack and unpack each child field by field,
 * which takes three times as long as sorting the children and cutting whole columns where the parent changes.
 */
function byParent(child: Record<ChildField, string>, outcomes: string): string {
  const fields = Object.entries(child).map(([name, value]) => `${value} AS child_${name}`);
  const columns = Object.keys(child).map((name) => `groupArray(child_${name})`);
  return `SELECT parent, every FROM (SELECT groupArray(parent) AS parents, arrayZip(${columns.join(', ')}) AS children
      FROM (SELECT parent, ${fields.join(', ')} FROM (${outcomes}) ORDER BY parent, child_rank))
    ARRAY JOIN arrayCompact(parents) AS parent,
      arraySplit((child, own, before) -> own != before, children, parents, arrayPopBack(arrayPushFront(parents, 0))) AS every`;
}

const STARTS = 'arrayMap((sum, length) -> sum - length, arrayCumSum(lengths), lengths)';
const IN_TURN = `arraySlice(tried, 1, if(firstFatal > 0, firstFatal, length(tried))) AS made,
  ${field('made', 'cost')} AS lengths, ${STARTS} AS offsets`;
// Calls that start together form a stage, which lasts as long as the slowest, and all of which are made if one fails.
const TOGETHER = `if(firstFatal > 0, ${field('tried', 'stage')}[firstFatal], ${STEPS ** 2}) AS lastStage,
  arrayFilter(x -> ${field('x', 'stage')} <= lastStage, tried) AS made,
  arrayMap(gap -> gap != 0, arrayDifference(${field('made', 'stage')})) AS opens,
  arrayMap(costs -> arrayMax(costs), arraySplit((cost, open) -> open, ${field('made', 'cost')}, opens)) AS lengths,
  ${STARTS} AS starts, arrayMap(i -> starts[i + 1], arrayCumSum(opens)) AS offsets`;

function placeRoots(c: Compilation, outcomes: string): string {
  const rules = c.scenario.sampling.map((rule, i): [string, string] => {
    const [usual, failed] = [rule.oneIn, rule.failedOneIn ?? rule.oneIn].map((rate) => c.sampleRates.indexOf(rate));
    return [holds(c, rule, `sampling[${i}]`), `if(outcome > 0, ${failed}, ${usual})`];
  });
  return `INSERT INTO ${SPANS} SELECT 0, key, 0, key, 0, req, traits, source, op, pod, outcome, struck, 0, t, own, duration, t,
    ${firstOf(rules.toReversed(), 0)} AS sample, ${c.draws.hash('req', 'sampled')} % ${c.lookups.at(c.sampleRates, 'sample')} = 0,
    t + duration > 0 FROM (${outcomes})`;
}

function placeChildren(depth: number): string {
  const own = (...names: ChildField[]): string => names.map((name) => field('child', name)).join(', ');
  const queued = own('queued');
  return `INSERT INTO ${SPANS}
    WITH above.start + if(${queued}, above.duration, intDiv(above.own * 2, 5) + offset) AS made, made + ${own('delay')} AS begun
    SELECT ${depth}, ${own('key')}, head, if(${queued}, ${own('key')}, trace), if(${queued}, trace, 0), req, traits, source,
      ${own('op', 'pod', 'failure', 'struck', 'attempt')}, begun, ${own('own', 'duration')}, made, sample, kept,
      late OR begun + ${own('duration')} > 0
    FROM (SELECT head, child, offset FROM ${families(depth)} ARRAY JOIN children AS child, offsets AS offset) AS below
    JOIN (SELECT key, trace, req, traits, source, start, own, duration, sample, kept, late FROM ${SPANS}
      WHERE depth = ${depth - 1} AND op IN (SELECT caller FROM scratch_calls)) AS above ON head = key`;
}
