import { quote } from '../generate/sql.ts';
import type { EngineProcess } from '../snapshot/engine-process.ts';
import type { Shape, Signal } from './shapes.ts';

/** The rows of each story that are looked at. */
const SAMPLE = 500;
/** A shape's values give a story away if together they cover this share of its rows, and each covers some. */
const MIN_COVERAGE = 0.5;
const MIN_VALUE_COVERAGE = 0.1;
const MIN_ROWS = 3;
/** A value is rare if ordinary rows have it less than this often, compared with the story's. */
const RARE = 0.02;

interface Suspect {
  story: number;
  /** A position in the signal's shapes. */
  index: number;
  value: string;
  coverage: number;
  /** With this many ordinary rows of the same value, it gives nothing away. */
  cover: number;
}

/** The shapes by which the rows of a story in `marks` can be told from ordinary rows. */
export async function standingOut(
  engine: EngineProcess,
  signal: Signal,
): Promise<{ story: number; shape: Shape; value: string }[]> {
  const marked = `marked_${signal.name}s`;
  await engine.run(`DROP TABLE IF EXISTS ${marked}`);
  await engine.run(`CREATE TABLE ${marked} ENGINE = Set AS SELECT id FROM marks WHERE signal = '${signal.name}'`);
  const suspects = await suspectsOf(engine, signal);
  const counted = new Map<string, number>();
  const rare: Suspect[] = [];
  // The largest cover goes first, so that its count answers for every other story with the same value.
  for (const suspect of suspects.toSorted((a, b) => b.cover - a.cover)) {
    const test = `${signal.shapes[suspect.index]?.[1]} = ${quote(suspect.value)}`;
    // Nearly every value is common, so the scan stops at once.
    const sql = `SELECT count() AS n FROM (SELECT 1 FROM ${signal.table} WHERE ${signal.among ?? 1} AND ${test} AND ${signal.id} NOT IN ${marked}
      LIMIT ${suspect.cover}) SETTINGS max_block_size = 8192`;
    const ordinary = counted.get(test) ?? (await engine.rows<{ n: number }>(sql))[0]?.n ?? 0;
    counted.set(test, ordinary);
    if (ordinary < suspect.cover) rare.push(suspect);
  }
  return [...new Set(rare.map(({ story }) => story))]
    .sort((a, b) => a - b)
    .flatMap((story) =>
      signal.shapes.flatMap(([shape], index) => {
        const telling = rare.filter((suspect) => suspect.story === story && suspect.index === index);
        const coverage = telling.reduce((sum, suspect) => sum + suspect.coverage, 0);
        return coverage >= MIN_COVERAGE ? [{ story, shape, value: telling.map(({ value }) => value).join('; ') }] : [];
      }),
    );
}

/** The values that many of a story's rows share. */
async function suspectsOf(engine: EngineProcess, { name, table, id, shapes, among = '1' }: Signal): Promise<Suspect[]> {
  const marks = `FROM marks WHERE signal = '${name}'`;
  const sizes = await engine.rows<{ story: number; rows: number; ordinary: number }>(
    `SELECT story, count() AS rows, (SELECT count() FROM ${table} WHERE ${among}) - (SELECT count() ${marks}) AS ordinary ${marks} GROUP BY story`,
  );
  if (sizes.length === 0) return [];
  const samples = await engine.rows<{ story: number; rows: number; tallies: Record<string, number>[] }>(
    `WITH sample AS (SELECT id, story ${marks} ORDER BY intHash64(id) LIMIT ${SAMPLE} BY story)
    SELECT story, count() AS rows, [${shapes.map((_, i) => `sumMap(map(shape${i}, 1))`)}] AS tallies FROM (
      SELECT ${id} AS id, ${shapes.map(([, sql], i) => `toString(${sql}) AS shape${i}`)} FROM ${table}
      WHERE ${among} AND ${id} IN (SELECT id FROM sample)) AS planted JOIN sample USING id GROUP BY story`,
  );
  return samples.flatMap(({ story, rows: sampled, tallies }) => {
    const { rows = 0, ordinary = 0 } = sizes.find((size) => size.story === story) ?? {};
    return shapes.flatMap(([shape], index) => {
      // Chance gives any id or time to some ordinary rows, so there only the shares compare. For the other shapes, as
      // many ordinary rows as the story has would do: an incident may well hold most of a world's errors.
      const peers = shape === 'ids' || shape === 'timing' ? ordinary : Math.min(rows, ordinary);
      return Object.entries(tallies[index] ?? {})
        .filter(([, count]) => count >= Math.max(MIN_ROWS, sampled * MIN_VALUE_COVERAGE))
        .map(([value, count]) => ({
          story,
          index,
          value,
          coverage: count / sampled,
          cover: Math.max(0, Math.ceil((RARE * peers * count) / sampled)),
        }));
    });
  });
}
