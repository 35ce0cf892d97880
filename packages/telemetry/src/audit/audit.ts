import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { listFiles, parseWith } from '#core';
import { MARK_COLUMNS } from '../generate/marks.ts';
import { storiesOf } from '../generate/sources.ts';
import { quote } from '../generate/sql.ts';
import { type ParsedScenario, type Scenario, scenarioSchema } from '../scenario/scenario.ts';
import { TABLE_NAMES } from '../schema.ts';
import type { Snapshot } from '../snapshot/cache.ts';
import { type EngineProcess, startEngine } from '../snapshot/engine-process.ts';
import { attachStatements } from '../snapshot/layout.ts';
import { type Shape, SIGNALS, type Signal } from './shapes.ts';

/** A shape gives a story away if this many of its rows have it, and this share of them… */
const MIN_ROWS = 3;
const MIN_COVERAGE = 0.5;
/** …and ordinary rows have it less often than this, for each planted row that does. */
const MAX_COVER = 0.02;

type Audited = Pick<Snapshot, 'dir' | 'marksDir'>;
interface Subject {
  scenario: Scenario;
  evalId: string;
  seed: number;
}

/** Ways to find a snapshot's planted rows, or to learn its eval or seed, without investigating anything. */
export async function auditSnapshot(snapshot: Audited, subject: Subject): Promise<string[]> {
  const scenario = parseWith(scenarioSchema, subject.scenario, 'scenario');
  await using engine = await startEngine(tmpdir());
  for (const sql of attachStatements(snapshot.dir)) await engine.run(sql);
  const problems = await namesGivenAway(engine, snapshot, subject);
  const stories = storiesOf(scenario);
  if (stories.length === 0) return problems;
  const files = quote(join(snapshot.marksDir, '*.native'));
  await engine.run(`CREATE VIEW marks AS SELECT * FROM file(${files}, Native, ${quote(MARK_COLUMNS)})`);
  const told = await engine.rows<{ story: number }>('SELECT DISTINCT story FROM marks');
  for (const [i, name] of stories.entries()) {
    if (!told.some(({ story }) => story === i + 1))
      problems.push(`the story "${name}" has no rows; give it a count, or plant it`);
  }
  for (const signal of SIGNALS) problems.push(...(await shapesGivenAway(engine, signal, scenario)));
  return problems;
}

async function shapesGivenAway(engine: EngineProcess, signal: Signal, scenario: ParsedScenario): Promise<string[]> {
  const tallies = signal.shapes.map(([, sql]) => `sumMap(map(toString(${sql}), toUInt64(1)))`);
  const groups = await engine.rows<{ story: number; rows: number; tallies: Record<string, number>[] }>(
    `SELECT story, count() AS rows, [${tallies.join(', ')}] AS tallies FROM ${signal.table}
    LEFT ANY JOIN (SELECT id, story FROM marks WHERE signal = '${signal.name}') AS marked ON ${signal.id} = marked.id
    GROUP BY story ORDER BY story SETTINGS output_format_json_quote_64bit_integers = 0`,
  );
  const ordinary = groups.find(({ story }) => story === 0);
  return groups.flatMap(({ story, rows, tallies: own }) => {
    const name = storiesOf(scenario)[story - 1];
    if (name === undefined) return [];
    // Where a story outnumbers the ordinary rows, that alone would make every shape of it look rare among them.
    const cover = MAX_COVER * Math.min(1, (ordinary?.rows ?? 0) / rows);
    const declared = evidenceOf(scenario, name);
    return signal.shapes.flatMap(([shape], i) => {
      const telling = Object.entries(own[i] ?? {}).filter(
        ([value, count]) => (ordinary?.tallies[i]?.[value] ?? 0) < count * cover,
      );
      const exposed = telling.reduce((sum, [, count]) => sum + (count >= MIN_ROWS ? count : 0), 0);
      if (declared.includes(shape) || exposed < rows * MIN_COVERAGE) return [];
      return [
        `${exposed} of the ${rows} ${signal.name}s of the story "${name}" stand out by their ${shape} (${telling[0]?.[0]}); ` +
          `give ordinary ${signal.name}s the same, or declare evidence: ['${shape}']`,
      ];
    });
  });
}

const evidenceOf = ({ faults, traffic, logs }: ParsedScenario, name: string): Shape[] =>
  [...faults, ...traffic, ...logs].flatMap(({ story, evidence }) => (story === name ? evidence : []));

/** Short seeds turn up in any hash, so a seed counts only as a number that stands alone in a name. */
async function namesGivenAway(engine: EngineProcess, { dir }: Audited, { evalId, seed }: Subject): Promise<string[]> {
  const evalName = evalId.split(/[^a-z0-9]+/i).join('[^a-z0-9]?');
  const tables = await engine.rows<{ text: string }>(
    "SELECT replaceAll(concat(name, ' ', comment, ' ', engine_full), " +
      `${quote(dir)}, '') AS text FROM system.tables WHERE database = currentDatabase()`,
  );
  const folder = basename(join(dir, '..'));
  const readable = [folder, ...(await listFiles(dir)), ...tables.map(({ text }) => text)];
  // An id of one word, such as "checkout", is bound to turn up, and so says nothing.
  const distinctive = evalName !== evalId;
  const problems = readable
    .filter(
      (text) =>
        (distinctive && new RegExp(evalName, 'i').test(text)) || new RegExp(`seed\\D?${seed}(?!\\d)`, 'i').test(text),
    )
    .map((text) => `an agent can read the eval's name or seed in "${text.slice(0, 200)}"`);
  for (const table of distinctive ? TABLE_NAMES : []) {
    const own = {
      otel_traces: 'SpanName, StatusMessage, toString(SpanAttributes)',
      otel_logs: 'Body, toString(LogAttributes)',
    };
    const columns =
      table === 'otel_traces' || table === 'otel_logs'
        ? own[table]
        : 'MetricName, MetricDescription, toString(Attributes)';
    const slug = quote(`(?i)${evalId.split(/[^a-z0-9]+/i).join('[-_.]')}`);
    const found = await engine.rows(
      `SELECT 1 FROM ${table} WHERE arrayExists(text -> match(text, ${slug}), arrayConcat([${columns}], ResourceAttributes.values)) LIMIT 1`,
    );
    if (found.length > 0) problems.push(`rows of ${table} hold the eval's name; reword them`);
  }
  return problems;
}
