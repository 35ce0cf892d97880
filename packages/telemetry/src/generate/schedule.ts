import { ConfigError } from '#core';
import { MAX_REPEATS } from '../scenario/world.ts';
import type { OperationEntry } from './catalog.ts';
import type { Compilation } from './compilation.ts';
import { startOf } from './conditions.ts';
import type { FlowSource, Source } from './sources.ts';
import { filledTable, micros } from './sql.ts';

const MIN_TICK_MINUTES = 1 / 6;
const MAX_TICKS = 360;
const MAX_BURSTS = 10_000;
/** The weight of one chunk, in spans. It bounds memory at any volume, and each chunk takes about 0.1 s to plan. */
const CHUNK_WEIGHT = 850_000;
/** Under this, a second chunk would cost more to plan than it saves. */
const SINGLE_CHUNK_WEIGHT = 30_000;
/** The memory that a log line takes in a chunk, beside a span's. */
const LOG_WEIGHT = 0.3;
const MAX_CELL_ROWS = 10_000;
const MAX_SPANS_PER_REQUEST = 10 * MAX_REPEATS;

/** So many arrivals from one source, at random times in one short stretch. */
interface Cell {
  source: number;
  from: number;
  to: number;
  arrivals: number;
  weight: number;
}

export interface Schedule {
  statements: string[];
  chunks: number;
}

/** Decides how many requests and log lines arrive when, and cuts the time line into chunks of about equal work. */
export function schedule(c: Compilation): Schedule {
  const cells = [
    ...c.flows.flatMap((flow) => cellsOf(c, flow, rowsPerRequest(c, flow, 1), rowsPerRequest(c, flow, LOG_WEIGHT))),
    ...c.streams.flatMap((stream) => cellsOf(c, stream, 1, LOG_WEIGHT)),
  ].sort((a, b) => a.from - b.from);
  const total = cells.reduce((sum, { weight }) => sum + weight, 0);
  const chunks = total < SINGLE_CHUNK_WEIGHT ? Math.min(1, cells.length) : 2 * Math.ceil(total / CHUNK_WEIGHT / 2);
  let done = 0;
  const rows = cells.map(({ source, from, to, arrivals, weight }, id) => {
    const chunk = Math.floor((done / total) * chunks);
    done += weight;
    return [id, chunk, source, micros(from), Math.max(1, micros(to) - micros(from)), arrivals];
  });
  const columns = 'cell UInt64, chunk UInt32, source UInt16, opens Int64, lasts Int64, arrivals UInt32';
  return { statements: filledTable('scratch_cells', columns, rows), chunks };
}

function cellsOf(c: Compilation, source: Source, rowsEach: number, weightEach: number): Cell[] {
  const start = startOf(c, source, source.field);
  const noise = c.draws.sequence(`arrivals ${source.id}`);
  const level = trafficLevel(c);
  const cells: Cell[] = [];
  let draws = 0;
  for (const burst of burstsOf(c, source, start)) {
    const ticks = ticksOf(c, burst).map(([from, to]) => {
      const grown = source.rampMinutes ? Math.min(1, ((from + to) / 2 - start) / source.rampMinutes) : 1;
      return { from, to, weight: (to - from) * grown };
    });
    const counted = shareOut(source.count ?? 0, ticks, c.draws.sequence(`count ${source.id} ${burst[0]}`));
    for (const [i, { from, to, weight }] of ticks.entries()) {
      const mean = (source.perMinute ?? 0) * c.volumeFactor * weight * level(from);
      // Two uniform draws give the count the variance of a Poisson process.
      const scatter = (noise(draws++) + noise(draws++) - 1) * Math.min(mean, Math.sqrt(6 * mean));
      const most = Math.ceil(MAX_CELL_ROWS / rowsEach);
      for (let left = Math.floor(mean + scatter + noise(draws++)) + (counted[i] ?? 0); left > 0; left -= most) {
        const arrivals = Math.min(left, most);
        cells.push({ source: source.id, from, to, arrivals, weight: arrivals * weightEach });
      }
    }
  }
  return cells;
}

/** Two slow waves that all sources share, so that a world's traffic rises and falls together. */
function trafficLevel({ draws }: Compilation): (minute: number) => number {
  const phase = draws.sequence('traffic level');
  const wave = (minute: number, period: number): number => Math.sin(2 * Math.PI * (minute / period + phase(period)));
  return (minute) => 1 + 0.08 * wave(minute, 47) + 0.04 * wave(minute, 11);
}

function burstsOf({ scenario }: Compilation, { to = 0, repeat, field }: Source, start: number): [number, number][] {
  const { every, lasting } = repeat ?? { every: to - start, lasting: to - start };
  const length = Math.ceil((to - start) / every);
  if (length > MAX_BURSTS) throw new ConfigError(`${field}.repeat: repeats over ${MAX_BURSTS} times; raise every`);
  return Array.from({ length }, (_, i): [number, number] => [
    Math.max(-scenario.minutes, start + i * every),
    Math.min(to, start + i * every + Math.min(every, lasting)),
  ]).filter(([from, until]) => from < until);
}

function ticksOf({ scenario }: Compilation, [from, to]: [number, number]): [number, number][] {
  const length = Math.ceil((to - from) / Math.max(MIN_TICK_MINUTES, scenario.minutes / MAX_TICKS));
  const edge = (i: number): number => from + ((to - from) * i) / length;
  return Array.from({ length }, (_, i) => [edge(i), edge(i + 1)]);
}

/** Exactly `count` in all. Each falls at random in its own equal part of the weight, so even a few span the window. */
function shareOut(count: number, ticks: { weight: number }[], noise: (index: number) => number): number[] {
  const total = ticks.reduce((sum, { weight }) => sum + weight, 0);
  let passed = 0;
  let given = 0;
  return ticks.map(({ weight }, i) => {
    passed += weight;
    const due = i === ticks.length - 1 ? count : (passed / total) * count;
    const before = given;
    given = Math.floor(due) + (noise(Math.floor(due)) < due % 1 ? 1 : 0);
    return given - before;
  });
}

/** An estimate from above of the spans and logs that a request makes, counting every retry that it might need. */
function rowsPerRequest(c: Compilation, flow: FlowSource, perLog: number): number {
  const known = new Map<OperationEntry, number>();
  const rowsOf = (operation: OperationEntry): number => {
    const rows =
      known.get(operation) ??
      operation.calls
        .filter(({ where }) => c.traits.possible(flow, where))
        .reduce(
          (sum, { callee, chance, times, attempts }) =>
            sum + chance * ((times[0] + times[1]) / 2) * attempts * rowsOf(callee),
          operation.logs.reduce((sum, { chance }) => sum + chance * perLog, 1),
        );
    if (rows > MAX_SPANS_PER_REQUEST) {
      throw new ConfigError(
        `${operation.field}: can make over ${MAX_SPANS_PER_REQUEST} spans; lower times or attempts`,
      );
    }
    known.set(operation, rows);
    return rows;
  };
  const total = flow.entry.reduce((sum, [, weight]) => sum + weight, 0);
  return flow.entry.reduce(
    (sum, [ref, weight]) => sum + (weight / total) * rowsOf(c.catalog.operation(ref, flow.field)),
    0,
  );
}
