import { isComment, mapTokens, tokensOf } from '../engine/sql-text.ts';

/** A filter, tile, alert or rule that cannot be turned into SQL. The message says how to mend it. */
export class BadQuery extends Error {
  override name = 'BadQuery';
}

const CLOSERS: Record<string, string> = { '(': ')', '[': ']' };
/** Each starts a quote or a comment for the engine, which would then read the rest differently from us. */
const UNSAFE = /^([;#$\\'"`\0\u2018\u2019\u201c\u201d])$/;

/** A piece of someone's SQL, without its comments, that cannot reach outside the brackets we put round it. */
export function fragment(text: string, field: string): string {
  const clean = mapTokens(text, (token) => (isComment(token) ? ' ' : token)).trim();
  const expected: string[] = [];
  let previous = '';
  for (const token of tokensOf(clean)) {
    if (UNSAFE.test(token) || (previous === '/' && (token === '/' || token === '*'))) {
      const what = /['"`]/.test(token) ? `an unclosed ${token}` : `a stray ${JSON.stringify(token)}`;
      throw new BadQuery(`${field} has ${what}; give one SQL expression, with text in single quotes`);
    }
    if (token === '(' || token === '[') expected.push(CLOSERS[token] ?? '');
    else if ((token === ')' || token === ']') && expected.pop() !== token) {
      throw new BadQuery(`${field} has a "${token}" that closes nothing`);
    }
    previous = token;
  }
  if (expected.length > 0) throw new BadQuery(`${field} lacks a closing "${expected.at(-1)}"`);
  if (clean === '') throw new BadQuery(`${field} is empty; give a SQL expression`);
  return clean;
}

export interface Named {
  sql: string;
  name: string;
  aliased: boolean;
}

/** The items of a list such as `ServiceName, upper(SeverityText) AS level`. */
export function expressionList(text: string | undefined, field: string): Named[] {
  if (!text?.trim()) return [];
  let depth = 0;
  const marked = mapTokens(fragment(text, field).replaceAll('\0', '\\0'), (token) => {
    if (token === '(' || token === '[') depth++;
    if (token === ')' || token === ']') depth--;
    return token === ',' && depth === 0 ? '\0' : token;
  });
  return marked.split('\0').map((part) => {
    const item = fragment(part, `an item of ${field}`);
    const [keyword, alias = ''] = tokensOf(item).slice(-2);
    if (keyword?.toUpperCase() !== 'AS') return { sql: item, name: item, aliased: false };
    const sql = item.slice(0, -alias.length).trimEnd().slice(0, -keyword.length);
    return { sql: fragment(sql, `an item of ${field}`), name: alias.replace(/^["`]|["`]$/g, ''), aliased: true };
  });
}
