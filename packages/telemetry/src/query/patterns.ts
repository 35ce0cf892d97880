import { z } from 'zod';
import type { Database, Table } from '../engine/database.ts';
import { quote } from '../generate/sql.ts';
import { matchingRows, type Search } from './build-search.ts';
import { fragment } from './fragment.ts';
import { oneRowIn, strideFor } from './sample.ts';
import type { Scope } from './scope.ts';
import { sourceOf } from './sources.ts';

const MAX_SHAPES = 5000;
const MAX_TEXT_CHARS = 400;
/** Two lines of equal length are one pattern when this share of their words agree, as in Drain (He et al., 2017). */
const SIMILARITY = 0.75;
const ANY = '<*>';
/** A word that holds a digit: an id, an address, a count or a duration. */
const VARIABLE = String.raw`[\w-]*\d[\w.:-]*`;

const shapeSchema = z.tuple([z.string(), z.number(), z.array(z.string()), z.string(), z.string(), z.string()]);

interface Pattern {
  words: string[];
  count: number;
  services: Set<string>;
  first: string;
  last: string;
  example: string;
}

/** The commonest templates of a text column. With a `stride` above 1, counts are estimates from a sample. */
export async function findPatterns(
  database: Database,
  search: Search,
  scope: Scope,
): Promise<Table & { stride: number }> {
  const source = sourceOf(search.sourceId);
  const rows = matchingRows(search, scope);
  const stride = strideFor(Number((await database.table(`SELECT count() ${rows}`)).rows[0]?.[0]));
  const column = search.select?.trim() ? fragment(search.select, 'select') : source.text;
  const text = `leftUTF8(toString(${column}), ${MAX_TEXT_CHARS})`;
  const shapes = await database.table(
    `SELECT replaceRegexpAll(${text}, ${quote(VARIABLE)}, '${ANY}'), count() * ${stride},
      groupUniqArray(20)(toString(ServiceName)), min(${source.time}), max(${source.time}), min(${text})
      ${rows} AND ${oneRowIn(stride, source)} GROUP BY 1 ORDER BY 2 DESC, 1`,
    MAX_SHAPES,
  );
  const patterns: Pattern[] = [];
  for (const row of shapes.rows) {
    const [shape, count, services, first, last, example] = shapeSchema.parse(row);
    merge(patterns, { words: shape.split(' '), count, services: new Set(services), first, last, example });
  }
  return {
    columns: ['pattern', 'count', 'services', 'first', 'last', 'example'],
    rows: patterns
      .sort((a, b) => b.count - a.count)
      .map((p) => [p.words.join(' '), p.count, [...p.services].sort(), p.first, p.last, p.example]),
    cut: shapes.cut,
    stride,
  };
}

function merge(patterns: Pattern[], line: Pattern): void {
  const home = patterns.find(({ words }) => {
    if (words.length !== line.words.length || words[0] !== line.words[0]) return false;
    return words.filter((word, at) => word === line.words[at]).length >= SIMILARITY * words.length;
  });
  if (!home) {
    patterns.push(line);
    return;
  }
  home.words = home.words.map((word, at) => (word === line.words[at] ? word : ANY));
  home.count += line.count;
  for (const service of line.services) home.services.add(service);
  if (line.first < home.first) home.first = line.first;
  if (line.last > home.last) home.last = line.last;
}
