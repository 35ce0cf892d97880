import { createRequire } from 'node:module';
import { messageOf } from '#core';
import { identifier } from '../engine/sql-text.ts';
import { quote } from '../generate/sql.ts';
import { BadQuery } from './fragment.ts';
import { columnOf, nearColumns, type Source } from './sources.ts';

/** A term, a range, or a chain that leans right. The parser knows no precedence. */
interface LuceneNode {
  field?: string;
  term?: string;
  quoted?: boolean;
  prefix?: string | null;
  similarity?: number | null;
  proximity?: number | null;
  term_min?: string;
  term_max?: string;
  inclusive?: 'both' | 'left' | 'right' | 'none';
  start?: string;
  left?: LuceneNode;
  operator?: string;
  right?: LuceneNode;
  parenthesized?: boolean;
}

const parser: { parse(text: string): LuceneNode } = createRequire(import.meta.url)('@hyperdx/lucene');

const IMPLICIT = '<implicit>';
/** The parser backtracks, so its time grows steeply with depth. */
const MAX_DEPTH = 6;
const QUOTED_OR_ESCAPED = /"(?:[^"\\]|\\.)*"|\\./gs;
const NUMBER = /^-?\d+(\.\d+)?(e-?\d+)?$/i;

/** The SQL condition for a Lucene filter. NOT binds tightest, then AND (which a space also means), then OR. */
export function luceneToSql(text: string, source: Source): string {
  try {
    return compile(parser.parse(tidy(text)), source, IMPLICIT);
  } catch (error) {
    if (error instanceof BadQuery) throw error;
    throw new BadQuery(`the Lucene filter does not parse: ${messageOf(error)} For SQL, set whereLanguage to "sql".`);
  }
}

/** Refuses what the parser would take and then misread, such as SQL, or two operators of which it keeps one. */
function tidy(text: string): string {
  const outsideQuotes = (from: string, find: string, put: string): string =>
    from.replace(new RegExp(`(${QUOTED_OR_ESCAPED.source})|${find}`, 'gs'), (_, kept) => kept ?? put);
  const single = outsideQuotes(text, '\\s+', ' ').trim();
  const spaced = outsideQuotes(outsideQuotes(single, ' && ', ' AND '), ' \\|\\| ', ' OR ');
  const bare = spaced.replace(QUOTED_OR_ESCAPED, 'x');
  if (/(^| )(=|!=|<>|[<>]=?|I?LIKE|IN)( |$)|\w!?='|\['/.test(bare)) {
    throw new BadQuery('the filter looks like SQL; set whereLanguage to "sql", or write Lucene such as Field:"value"');
  }
  const shape = bare.replace(/(AND|OR) NOT /g, '$1 ').replace(/&&|\|\|/g, 'AND');
  if (/(^|\( ?)(AND|OR) |(^|[ (])(AND|OR|NOT)( ?\)|$| (AND|OR|NOT)\b)|:(AND|OR|NOT) /.test(shape)) {
    throw new BadQuery('the Lucene filter has an AND, OR or NOT with nothing to join; put a term on each side of it');
  }
  let depth = 0;
  for (const sign of bare.match(/[()]/g) ?? []) {
    depth += sign === '(' ? 1 : -1;
    if (depth > MAX_DEPTH) throw new BadQuery(`a Lucene filter may nest ${MAX_DEPTH} deep; use SQL for more`);
  }
  if (depth !== 0) throw new BadQuery('the Lucene filter has an unmatched bracket');
  if (/(^|[ (:])[-!+]\(/.test(bare)) throw new BadQuery('in a Lucene filter, write NOT (…) to negate a group');
  return spaced;
}

function compile(node: LuceneNode, source: Source, inherited: string): string {
  const own = node.field ?? IMPLICIT;
  const [, sign, named = IMPLICIT] = /^([-!+]?)(.*)$/s.exec(own) ?? [];
  const field = named === IMPLICIT ? inherited : unescaped(named);
  const sql = node.left ? chain(node, source, field) : leaf(node, source, field);
  const negations = [sign, node.prefix].filter((mark) => mark === '-' || mark === '!');
  return negations.length === 1 ? `NOT (${sql})` : sql;
}

function chain(first: LuceneNode, source: Source, field: string): string {
  const alternatives: string[][] = [];
  let joiner = 'OR';
  for (let link: LuceneNode | undefined = first; link;) {
    const continues: boolean = link.left !== undefined && (link === first || !link.parenthesized);
    const sql = compile(continues && link.left ? link.left : link, source, field);
    const negated = joiner.endsWith('NOT') || (continues && link.start === 'NOT');
    if (/^(OR|\|\|)/.test(joiner)) alternatives.push([]);
    alternatives.at(-1)?.push(negated ? `NOT (${sql})` : `(${sql})`);
    joiner = link.operator ?? '';
    link = continues ? link.right : undefined;
  }
  return alternatives.map((all) => all.join(' AND ')).join(' OR ');
}

function leaf(node: LuceneNode, source: Source, field: string): string {
  if (node.similarity != null || node.proximity != null) {
    throw new BadQuery('fuzzy matching with ~ is not supported; use * as a wildcard, or quote the value');
  }
  const target = field === IMPLICIT ? { sql: source.text, type: 'String' } : resolve(field, source);
  if (node.term_min !== undefined && node.term_max !== undefined) {
    const low = node.inclusive === 'both' || node.inclusive === 'left' ? '>=' : '>';
    const high = node.inclusive === 'both' || node.inclusive === 'right' ? '<=' : '<';
    const ends = [
      node.term_min === '*' ? '1' : compare(target, low, node.term_min),
      node.term_max === '*' ? '1' : compare(target, high, node.term_max),
    ];
    return ends.join(' AND ');
  }
  const { term } = node;
  if (term === undefined) throw new BadQuery('the Lucene filter has no term to look for');
  const value = unescaped(term);
  const text = `toString(${target.sql})`;
  if (field === IMPLICIT) return `${text} ILIKE ${quote(`%${pattern(term, !node.quoted)}%`)}`;
  if (/^(U?Int|Float)/.test(target.type) && NUMBER.test(value)) return `${target.sql} = ${value}`;
  if (node.quoted) return `${text} = ${quote(value)}`;
  if (term === '*') return `notEmpty(${text})`;
  const [, operator, bound] = /^([<>]=?)(.+)$/s.exec(term) ?? [];
  if (operator && bound) return compare(target, operator, bound);
  const wild = term.replace(/\\./gs, '').includes('*');
  return `${text} ILIKE ${quote(wild ? pattern(term, true) : `%${pattern(term, true)}%`)}`;
}

interface Target {
  sql: string;
  type: string;
}

function compare(target: Target, operator: string, bound: string): string {
  const value = unescaped(bound);
  if (target.type.startsWith('DateTime')) {
    return `${target.sql} ${operator} parseDateTime64BestEffort(${quote(value)}, 9)`;
  }
  if (!NUMBER.test(value)) throw new BadQuery(`"${value}" is not a number, so it cannot be compared with ${operator}`);
  const numeric = /^(U?Int|Float)/.test(target.type) ? target.sql : `toFloat64OrNull(toString(${target.sql}))`;
  return `ifNull(${numeric} ${operator} ${value}, 0)`;
}

/** A column, a key of a map (`LogAttributes.user.id`), or an attribute of the row or else of its resource. */
function resolve(field: string, source: Source): Target {
  const column = columnOf(source, field);
  if (column) return { sql: identifier(column.name), type: column.type };
  const [head = '', ...rest] = field.split('.');
  const map = columnOf(source, head);
  if (map?.type.startsWith('Map')) return { sql: `${map.name}[${quote(rest.join('.'))}]`, type: 'String' };
  // Attribute names are in lower case by convention, so this is a slip, and would otherwise match nothing.
  if (/^[A-Z]/.test(head)) {
    const remedy = `for an attribute write ${source.attributes}.${field}, else ${nearColumns(source, head)}`;
    throw new BadQuery(`${source.table} has no column "${head}"; ${remedy}`);
  }
  const own = `${source.attributes}[${quote(field)}]`;
  return { sql: `if(${own} != '', ${own}, ResourceAttributes[${quote(field)}])`, type: 'String' };
}

function unescaped(text: string): string {
  return text.replace(/\\(.)/gs, '$1');
}

function pattern(term: string, wildcards: boolean): string {
  return term.replace(/\\?./gs, (piece) => {
    if (piece === '*' && wildcards) return '%';
    return piece.slice(-1).replace(/[\\%_]/, '\\$&');
  });
}
