/** A string literal. */
export function quote(text: string): string {
  return `'${text.replace(/[\\']/g, '\\$&').replaceAll('\0', '\\0')}'`;
}

export const settingsOf = (settings: Record<string, string | number>): string =>
  Object.entries(settings)
    .map(([name, value]) => `${name} = ${typeof value === 'string' ? quote(value) : value}`)
    .join(', ');

/** The comment on every table that we make on a server. No other table is ever dropped. */
export const OUR_COMMENT = 'made by drillbench';

/** Times in the generator are microseconds from now, so they are negative. */
export const micros = (minutes: number): number => Math.round(minutes * 60e6);

export const all = (terms: string[]): string => (terms.length === 0 ? '1' : `(${terms.join(' AND ')})`);
export const among = (column: string, ids: number[]): string => {
  if (ids.length === 0) return '0';
  return ids.length === 1 ? `${column} = ${ids[0]}` : `${column} IN (${ids.join(',')})`;
};

/** The value of the first case whose condition holds. */
export function firstOf(cases: [condition: string, value: string | number][], otherwise: string | number): string {
  return cases.length === 0 ? String(otherwise) : `multiIf(${cases.flat().join(', ')}, ${otherwise})`;
}

/** Sixteen hex digits for a UInt64. */
export const hexOf = (value: string): string => `lower(hex(reinterpretAsFixedString(${value})))`;

export function memoryTable(name: string, columns: string): string {
  return `CREATE TABLE ${name} (${columns}) ENGINE = Memory COMMENT ${quote(OUR_COMMENT)}`;
}

/** Statements that make a small table and fill it. Rows travel as JSON, so no text in them is read as SQL. */
export function filledTable(name: string, columns: string, rows: unknown[][]): string[] {
  const data = rows.map((row) => JSON.stringify(row)).join('\n');
  const insert = `INSERT INTO ${name} FORMAT JSONCompactEachRow\n${data}`;
  return [memoryTable(name, columns), ...(rows.length > 0 ? [insert] : [])];
}

const MAX_INLINE = 100;

/** Constant arrays. Long ones are loaded once and named, which keeps each chunk's statements quick to plan. */
export class Lookups {
  private readonly arrays = new Map<string, { name: string; type: string }>();

  /** The element at a zero-based index. */
  at(values: number[], index: string): string {
    if (new Set(values).size <= 1) return String(values[0] ?? 0);
    if (values.every((value, i) => value === i)) return `toUInt32(${index})`;
    const json = JSON.stringify(values);
    if (values.length <= MAX_INLINE) return `${json}[${index} + 1]`;
    const type = values.every((value) => Number.isInteger(value) && value < 2 ** 32) ? 'UInt32' : 'Float64';
    const entry = this.arrays.get(json) ?? { name: `a${this.arrays.size}`, type };
    this.arrays.set(json, entry);
    return `(SELECT ${entry.name} FROM scratch_lookups)[${index} + 1]`;
  }

  statements(): string[] {
    if (this.arrays.size === 0) return [];
    const columns = [...this.arrays.values()].map(({ name, type }) => `${name} Array(${type})`);
    return filledTable('scratch_lookups', columns.join(', '), [
      [...this.arrays.keys()].map((json) => JSON.parse(json)),
    ]);
  }
}
