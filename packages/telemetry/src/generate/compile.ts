import { ConfigError, parseWith } from '#core';
import { type Scenario, scenarioSchema } from '../scenario/scenario.ts';
import { type Compilation, type DataVariant, startCompilation } from './compilation.ts';
import { callTable, expandCalls, POSSIBLE_COLUMNS, possibleSpans } from './expand-calls.ts';
import { spanStory } from './marks.ts';
import { compileSamples } from './metric-samples.ts';
import type { Plan } from './plan.ts';
import { schedule } from './schedule.ts';
import { FAMILY_COLUMNS, families, SPAN_COLUMNS, SPANS, settleCalls } from './settle-calls.ts';
import { memoryTable } from './sql.ts';
import { compileLogs, LINE_COLUMNS, LINES } from './write-logs.ts';
import { writeMetrics } from './write-metrics.ts';
import { compileSpans, hasLinks, podTable } from './write-spans.ts';

/** A part costs as much to make as 10,000 rows, so blocks are as large as three lanes can hold in 2 GB. */
const BLOCK_ROWS = 2 ** 17;

const NOTHING = { setup: [], chunk: [], finish: [], tallies: [], tables: [] };

/** Turns a scenario into the SQL that generates its rows. Throws a `ConfigError` if it refers to something it lacks. */
export function compile(scenario: Scenario, variant: DataVariant): Plan {
  const c = startCompilation(parseWith(scenarioSchema, scenario, 'scenario'), variant);
  const traces = c.flows.length > 0 ? compileTraces(c) : NOTHING;
  const logs = compileLogs(c);
  const metrics = c.scenario.metrics.length > 0 ? compileSamples(c) : NOTHING;
  const finish = c.scenario.metrics.length > 0 ? [...metrics.finish, ...writeMetrics(c)] : [];
  const { statements: cells, chunks } = schedule(c);
  const tables = [...traces.tables, [LINES, LINE_COLUMNS] as const];
  const marks = [
    `SELECT 'log', toUInt64(${c.anchor} + at), story FROM ${LINES} WHERE story > 0`,
    ...(c.flows.length > 0
      ? [`SELECT 'span', key, toUInt16(${spanStory(c)}) AS story FROM ${SPANS} WHERE story > 0`]
      : []),
  ];
  return {
    setup: [
      cells,
      podTable(c),
      traces.setup,
      logs.setup,
      metrics.setup,
      c.lookups.statements(),
      c.texts.vocabulary.statements(),
    ].flat(),
    laneSetup: tables.map(([name, columns]) => memoryTable(name, columns)),
    chunk: [tables.map(([name]) => `TRUNCATE TABLE ${name}`), traces.chunk, logs.chunk, metrics.chunk].flat(),
    chunks,
    blockRows: BLOCK_ROWS,
    tallies: [...traces.tallies, ...logs.tallies],
    links: hasLinks(c),
    marks: c.stories.length > 0 ? marks.join(' UNION ALL ') : null,
    finish,
  };
}

function compileTraces(
  c: Compilation,
): Pick<Plan, 'setup' | 'chunk' | 'tallies'> & { tables: (readonly [string, string])[] } {
  const entries = c.flows.map(({ entry, field }) => entry.map(([ref]) => c.catalog.operation(ref, `${field}.entry`)));
  const levels = c.catalog.levels(entries.flat());
  for (const [i, fault] of c.scenario.faults.entries()) {
    const own = entries[c.flows.findIndex(({ plantedFor }) => plantedFor === fault)];
    const reached = own ? c.catalog.levels(own) : levels;
    const targets = c.catalog.targets(fault.on, `faults[${i}].on`);
    if (!targets.some((target) => reached.some((level) => level.has(target)))) {
      throw new ConfigError(
        `faults[${i}].on: no request reaches ${fault.on.join(' or ')}; add a call or an entry that does`,
      );
    }
  }
  const spans = compileSpans(c);
  return {
    setup: [...callTable(c), ...spans.setup],
    chunk: [...expandCalls(c, levels), ...settleCalls(c, levels), spans.write],
    tallies: [spans.tally],
    tables: [
      ...levels.map((_, depth) => [possibleSpans(depth), POSSIBLE_COLUMNS] as const),
      ...levels.slice(1).map((_, depth) => [families(depth + 1), FAMILY_COLUMNS] as const),
      [SPANS, SPAN_COLUMNS],
    ],
  };
}

/** Throws a `ConfigError` that names the file if the scenario cannot be generated. It starts no engine. */
export function checkScenario(scenario: Scenario, file: string): void {
  try {
    compile(scenario, { seed: 0, volumeFactor: 0, anchorTime: new Date(0).toISOString() });
  } catch (error) {
    throw error instanceof ConfigError
      ? new ConfigError(error.problems.map((problem) => `${file}: ${problem}`))
      : error;
  }
}
