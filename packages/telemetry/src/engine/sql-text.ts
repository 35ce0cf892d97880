/** A quoted ClickHouse identifier. */
export function identifier(name: string): string {
  return `\`${name.replace(/[\\`]/g, '\\$&').replaceAll('\0', '\\0')}\``;
}

const QUOTED = String.raw`'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|\x60(?:[^\x60\\]|\\.)*\x60`;
const COMMENT = String.raw`--[^\n]*|/\*.*?\*/`;
const TOKEN = new RegExp(String.raw`${QUOTED}|${COMMENT}|\w+|\S`, 'gs');

/** Words, quoted texts, comments and single signs. Exact for SQL that the engine has formatted. */
export function tokensOf(sql: string): string[] {
  return sql.match(TOKEN) ?? [];
}

export function isComment(token: string): boolean {
  return token.startsWith('--') || token.startsWith('/*');
}

/** Parts a query from its closing FORMAT clause and semicolons. */
export function splitFormat(sql: string): { query: string; format?: string } {
  const tokens = [...sql.matchAll(TOKEN)].filter(([token]) => !isComment(token));
  while (tokens.at(-1)?.[0] === ';') tokens.pop();
  const [before, keyword, name] = [tokens.at(-3), tokens.at(-2), tokens.at(-1)];
  if (!name) return { query: '' };
  const named = keyword?.[0].toUpperCase() === 'FORMAT' && !/^(ASC|DESC|END|\W.*)$/is.test(name[0]);
  if (named && before && !/^(SELECT|BY|AS|,|\.)$/i.test(before[0])) {
    return { query: sql.slice(0, before.index + before[0].length), format: name[0] };
  }
  return { query: sql.slice(0, name.index + name[0].length) };
}

/** The same text with each token passed through `change`. */
export function mapTokens(sql: string, change: (token: string) => string): string {
  return sql.replace(TOKEN, (token) => change(token));
}

/** Parts a query from a closing SETTINGS clause of plain values. */
export function splitSettings(sql: string): { query: string; settings: [string, string][] } {
  const tokens = [...sql.matchAll(TOKEN)].filter(([token]) => !isComment(token));
  const start = tokens.findLastIndex(([token]) => token.toUpperCase() === 'SETTINGS');
  const clause = tokens.slice(start + 1).map(([token]) => token);
  const pairs = clause.join('').split(',');
  const settings = pairs.flatMap((pair): [string, string][] => {
    const [, name, bare, quoted] = /^(\w+)=(?:(-?[\d.]+|true|false)|'([^'\\]*)');*$/i.exec(pair) ?? [];
    return name ? [[name, bare ?? quoted ?? '']] : [];
  });
  if (start < 1 || settings.length < pairs.length) return { query: sql, settings: [] };
  return { query: sql.slice(0, tokens[start]?.index), settings };
}
