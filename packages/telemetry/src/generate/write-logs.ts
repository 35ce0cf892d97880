import { LC, TABLES } from '../schema.ts';
import { arrivals, pickBySource } from './arrivals.ts';
import { MAX_IDS, type ParsedFault } from './catalog.ts';
import type { Compilation } from './compilation.ts';
import { podsWhere } from './conditions.ts';
import { trackedFaults } from './effects.ts';
import { spanStory, storyOf } from './marks.ts';
import { LANE, type Plan, talliesOf } from './plan.ts';
import { type Pool, pickPod } from './pools.ts';
import { type Known, momentOf, PACKED_TYPE, placeOf, Renderer } from './rendering.ts';
import { SPANS } from './settle-calls.ts';
import { filledTable, hexOf, micros } from './sql.ts';
import { IN_BLOCKS, inTableOrder, ranksOf } from './table-order.ts';
import type { Pieces } from './texts.ts';
import { insertInto, quarterOf, SCOPE_VERSION, timestampOf, traceIdOf } from './write-spans.ts';

export const LINES = `scratch_logged_${LANE}`;
export const LINE_COLUMNS = `pod UInt16, line UInt32, at Int64, key UInt64, trace UInt64, req UInt64, traits UInt64,
  place UInt64, moment UInt64, sampled UInt8, story UInt16`;

// A span's `cause` says which lines it may write: its operation's, its failure's, or a fault's.
const BY_FAILURE = MAX_IDS + 1;
const BY_FAULT = 2 * BY_FAILURE;

const BUCKET_MICROS = micros(5);

const SEVERITIES: [RegExp, number][] = [
  [/^trace/i, 1],
  [/^(debug|dbg)/i, 5],
  [/^(info|notice)/i, 9],
  [/^warn/i, 13],
  [/^(err|severe)/i, 17],
  [/^(fatal|crit)/i, 21],
];

type Line = Omit<NonNullable<ParsedFault['log']>, 'chance' | 'body'> & { body: string | Pieces };
/** Numbers a line. */
type AddLine = (line: Line, field: string, known?: Known) => number;

/** The tables of log lines, and the statements that choose, write and tally a chunk's lines. */
export function compileLogs(c: Compilation): Pick<Plan, 'setup' | 'chunk' | 'tallies'> {
  const lines: unknown[][] = [];
  const [bodies, shown] = [new Renderer(c.texts.vocabulary), new Renderer(c.texts.vocabulary)];
  const add: AddLine = ({ severity, body, event, attributes: own }, field, known) => {
    const attributes = { ...(event && { 'event.name': event }), ...own };
    const values = shown.pack(c.texts.values(attributes, `${field}.attributes`), known);
    const number = SEVERITIES.find(([spelling]) => spelling.test(severity))?.[1] ?? 0;
    const said = bodies.pack([typeof body === 'string' ? c.texts.compile(body, `${field}.body`) : body], known);
    return (
      lines.push([
        lines.length,
        severity,
        number,
        event ?? '',
        said.pieces,
        Object.keys(attributes),
        values.pieces,
        said.cost + values.cost,
      ]) - 1
    );
  };
  const causes = c.flows.length > 0 ? causesOf(c, add) : [];
  const choose = [...(causes.length > 0 ? [fromSpans(c)] : []), ...(c.streams.length > 0 ? [fromStreams(c, add)] : [])];
  if (choose.length === 0) return { setup: [], chunk: [], tallies: [] };
  const columns = `line UInt32, severity ${LC}, number UInt8, event ${LC}, body ${PACKED_TYPE},
    keys Array(${LC}), texts ${PACKED_TYPE}, cost UInt64`;
  return {
    setup: [
      ...filledTable('scratch_lines', columns, lines),
      ...filledTable('scratch_causes', 'cause UInt32, line UInt32, chance Float64', causes),
    ],
    chunk: [...choose, write(c, bodies.one('body'), shown.attributes())],
    tallies: [tally(c)],
  };
}

function causesOf(c: Compilation, add: AddLine): number[][] {
  const { catalog, failures, texts, scenario } = c;
  const ofOperations = catalog.operations.flatMap(({ id, logs, field }) =>
    logs.map((line, i) => [id, add(line, `${field}.logs[${i}]`, { op: id, failure: 0 }), line.chance]),
  );
  const ofFailures = failures.entries.flatMap(({ id, type, message, stack, logged, field }) => {
    const body = [`${type}: `, ...texts.compile(message, field)];
    const attributes = { 'exception.type': '{error.type}', ...(stack && { 'exception.stacktrace': stack }) };
    return logged > 0
      ? [[BY_FAILURE + id, add({ severity: 'ERROR', body, attributes }, field, { failure: id }), logged]]
      : [];
  });
  const ofFaults = trackedFaults(c).flatMap((fault, bit) => {
    const { log } = fault;
    return log ? [[BY_FAULT + bit, add(log, `faults[${scenario.faults.indexOf(fault)}].log`), log.chance]] : [];
  });
  return [...ofOperations, ...ofFailures, ...ofFaults];
}

function fromSpans(c: Compilation): string {
  const own = `toUInt32(if(failure = 0, op, ${BY_FAILURE} + failure))`;
  const faults = `arrayMap(bit -> toUInt32(${BY_FAULT} + bit), bitPositionsToArray(struck))`;
  const cause = c.scenario.faults.some(({ log }) => log) ? `arrayJoin(arrayPushBack(${faults}, ${own}))` : own;
  const at = `start + duration - toInt64(own * 0.1 * ${c.draws.unit('key + line', 'logged at')})`;
  return `INSERT INTO ${LINES} SELECT pod, line, ${at}, key, trace, req, traits, ${placeOf('pod', 'op', 'failure', 'sample')},
      ${momentOf('duration', 'attempt')}, kept, ${spanStory(c)}
    FROM (SELECT *, ${cause} AS cause FROM ${SPANS} WHERE NOT late) AS spans JOIN scratch_causes USING (cause)
    WHERE ${c.draws.unit('key + line', 'logged')} <= chance`;
}

function fromStreams(c: Compilation, add: AddLine): string {
  const pools: Pool[] = [];
  const pool = pickBySource(c, c.streams, 'service', ({ service: choices, where, field }) =>
    choices.map(([service, weight]) => {
      const pods = podsWhere(c.catalog.podsOf(service, `${field}.service`), where, field);
      return [pools.push({ service, pods, anyTime: true }) - 1, weight];
    }),
  );
  const line = pickBySource(c, c.streams, 'line', ({ lines, field }) =>
    lines.map((each, i) => [add(each, `${field}.lines[${i}]`), each.weight]),
  );
  return `INSERT INTO ${LINES} SELECT ${pickPod(c, pools, 'pool')} AS pod, ${line}, t, key, 0, req, traits, pod, 0, 0, ${storyOf(c, c.streams)}
    FROM (SELECT req, ${c.draws.hash('req', 'root')} AS key, t, traits, source, ${pool} AS pool FROM (${arrivals(c, c.streams)}))`;
}

const SHARED = {
  SeverityText: 'severity',
  ServiceName: 'service',
  ResourceAttributes: 'resource',
  ScopeName: 'service',
  ScopeVersion: SCOPE_VERSION,
  ScopeAttributes: 'nothing',
};

function tally(c: Compilation): string {
  const from = `(SELECT pod, line, ${quarterOf(c, 'at')} AS quarter, count() AS n FROM ${LINES} GROUP BY pod, line, quarter) AS seen
    JOIN scratch_pods USING (pod) JOIN scratch_lines USING (line)`;
  return insertInto(talliesOf(TABLES.logs), { Timestamp: 'quarter', ...SHARED, rows: 'n' }, from);
}

function write(c: Compilation, body: string, attributes: string): string {
  const likeness = `line * ${MAX_IDS + 1} + pod AS likeness`;
  const rank = c.lookups.at(ranksOf(c.catalog.pods.map(({ service }) => service)), 'pod');
  // The table is sorted by five minutes, then service, then time.
  const since = `(at + ${(c.anchor % BUCKET_MICROS) + Math.ceil(micros(c.scenario.minutes) / BUCKET_MICROS) * BUCKET_MICROS})`;
  const from = inTableOrder(
    {
      columns: ['service', 'resource', 'nothing', 'severity', 'number', 'event', 'body', 'keys', 'texts'],
      cost: 'cost',
      from: `(SELECT pod, line, ${likeness} FROM ${LINES} GROUP BY pod, line) AS seen JOIN scratch_pods USING (pod) JOIN scratch_lines USING (line)`,
    },
    `SELECT ${likeness}, at, key, trace, req, traits, place, moment, sampled,
      (intDiv(${since}, ${BUCKET_MICROS}) * ${MAX_IDS + 1} + ${rank}) * ${BUCKET_MICROS} + ${since} % ${BUCKET_MICROS} AS position FROM ${LINES}`,
  );
  const values = {
    Timestamp: timestampOf(c, 'at'),
    TraceId: `if(trace = 0, '', ${traceIdOf(c, 'trace')})`,
    SpanId: `if(trace = 0, '', ${hexOf('key')})`,
    TraceFlags: 'sampled',
    SeverityNumber: 'number',
    Body: body,
    ...SHARED,
    LogAttributes: attributes,
    EventName: 'event',
  };
  return `${insertInto(TABLES.logs, values, from)} ${IN_BLOCKS}`;
}
