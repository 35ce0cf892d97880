import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { listFiles, parseWith } from '#core';
import { MARK_COLUMNS } from '../generate/marks.ts';
import { storiesOf } from '../generate/sources.ts';
import { quote } from '../generate/sql.ts';
import { type ParsedScenario, type Scenario, scenarioSchema } from '../scenario/scenario.ts';
import type { Snapshot } from '../snapshot/cache.ts';
import { type EngineProcess, startEngine } from '../snapshot/engine-process.ts';
import { attachStatements } from '../snapshot/layout.ts';
import { auditMetrics } from './metric-points.ts';
import { type Shape, SIGNALS } from './shapes.ts';
import { standingOut } from './standing-out.ts';

interface Subject {
  scenario: Scenario;
  evalId: string;
  seed: number;
}

/** Ways to find a snapshot's planted rows, or to learn its eval or seed, without investigating anything. */
export async function auditSnapshot(
  { dir, marksDir }: Pick<Snapshot, 'dir' | 'marksDir'>,
  subject: Subject,
): Promise<string[]> {
  const scenario = parseWith(scenarioSchema, subject.scenario, 'scenario');
  await using engine = await startEngine(tmpdir());
  await engine.run('SET output_format_json_quote_64bit_integers = 0, compile_expressions = 0');
  for (const sql of attachStatements(dir)) await engine.run(sql);
  const hasMarks = (await listFiles(marksDir)).length > 0;
  const source = hasMarks ? `file(${quote(join(marksDir, '*.native'))}, Native, ` : 'null(';
  const names = await namesGivenAway(engine, dir, subject);
  await engine.run(`CREATE TABLE marks ENGINE = Memory AS SELECT * FROM ${source}${quote(MARK_COLUMNS)})`);
  // Metrics come last, since they put marks of their own in that table.
  return [...names, ...(await plantedRows(engine, scenario)), ...(await plantedPoints(engine, scenario))];
}

const standsOut = (rows: string, whose: string, { shape, value }: { shape: Shape; value: string }): string =>
  `the ${rows} of ${whose} stand out by their ${shape} (${value}); ` +
  `give ordinary ${rows} the same, or declare evidence: ['${shape}']`;

async function plantedRows(engine: EngineProcess, scenario: ParsedScenario): Promise<string[]> {
  const stories = storiesOf(scenario);
  if (stories.length === 0) return [];
  const told = await engine.rows<{ story: number }>('SELECT DISTINCT story FROM marks');
  const problems = stories
    .filter((_, i) => !told.some(({ story }) => story === i + 1))
    .map((name) => `the story "${name}" has no rows; give it a count, or plant it`);
  const parts = [...scenario.faults, ...scenario.traffic, ...scenario.logs];
  for (const signal of SIGNALS) {
    for (const found of await standingOut(engine, signal)) {
      const name = stories[found.story - 1];
      if (parts.some((part) => part.story === name && part.evidence.includes(found.shape))) continue;
      problems.push(standsOut(`${signal.name}s`, `the story "${name}"`, found));
    }
  }
  return problems;
}

async function plantedPoints(engine: EngineProcess, scenario: ParsedScenario): Promise<string[]> {
  const audited = await auditMetrics(engine, scenario);
  const seen = new Set(audited.filter(({ points }) => points > 0).map(({ metric }) => metric.story));
  const unseen = new Set(audited.map(({ metric }) => metric.story).filter((story) => !seen.has(story)));
  return [
    ...[...unseen].map((name) => `the story "${name}" has no metric points; mend its storyWhere`),
    ...audited.flatMap(({ metric, telling }) =>
      telling
        .filter(({ shape }) => !metric.evidence.includes(shape))
        .map((found) => standsOut('points', `${metric.name} in the story "${metric.story}"`, found)),
    ),
  ];
}

async function namesGivenAway(
  engine: EngineProcess,
  dir: string,
  { scenario, evalId, seed }: Subject,
): Promise<string[]> {
  const words = evalId.split(/[^a-z0-9]+/i).filter(Boolean);
  // An id of one word, such as "checkout", is bound to turn up, and a bare number turns up in any hash.
  const names = new RegExp(
    [...(words.length > 1 ? [words.join('[-_.]')] : []), `seed\\W?_?${seed}(?!\\d)`].join('|'),
    'i',
  );
  // The cache's own place is the user's choice, and the jail mounts the snapshot elsewhere.
  const tables = await engine.rows<{ text: string }>(
    `SELECT replaceAll(create_table_query, ${quote(dir)}, '') AS text FROM system.tables WHERE database = currentDatabase()`,
  );
  const readable = [basename(dirname(dir)), ...(await listFiles(dir)), ...tables.map(({ text }) => text)];
  // Every word in a row comes from the scenario, so that is searched in place of the rows.
  const inRows = names.exec(
    JSON.stringify(scenario, (key, value) => (key === 'salt' || key === 'story' ? undefined : value)),
  );
  return [
    ...readable
      .filter((text) => names.test(text))
      .map((text) => `an agent can read the eval's name or seed in "${text.slice(0, 200)}"`),
    ...(inRows ? [`the scenario puts the name of its eval in the data, as "${inRows[0]}"; reword it`] : []),
  ];
}
