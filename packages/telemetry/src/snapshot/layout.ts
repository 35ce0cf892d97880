import type { Plan } from '../generate/plan.ts';
import { quote, settingsOf } from '../generate/sql.ts';
import { type Column, LC, REPEATED_ATTRIBUTES_TYPE, SCHEMA, TABLE_NAMES, type TableName } from '../schema.ts';

/** Table settings for parts that are not merged. Each keeps its columns in one file, since making files is slow. */
export const UNMERGED_PARTS = {
  parts_to_delay_insert: 100_000,
  parts_to_throw_insert: 100_000,
  min_bytes_for_wide_part: 10 ** 10,
};

/**
 * How the files hold the columns whose values repeat. Readers attach them with HyperDX's types, and the engine converts
 * as it reads, just as it does for parts written before an ALTER. That is quicker to write, and no slower to read.
 */
const STORED_TYPES: Record<string, string> = {
  ResourceAttributes: REPEATED_ATTRIBUTES_TYPE,
  ScopeName: LC,
  ScopeVersion: LC,
  EventName: LC,
};

// A computed column is an alias here: it reads the same, and costs nothing to write.
const define = ({ name, type, computed }: Column): string =>
  `\`${name}\` ${type}${computed ? ` ALIAS ${computed.from}` : ''}`;

/** A table of the default layout, whose files are all in `<dir>/<table>/`. */
function snapshotTable(table: TableName, dir: string, access: 'read' | 'write', columns: Column[]): string {
  const { orderBy, timeColumn } = SCHEMA[table];
  const disk = [
    'type = object_storage, object_storage_type = local, metadata_type = plain_rewritable',
    `path = ${quote(`${dir}/${table}/`)}`,
    ...(access === 'read' ? ['readonly = true'] : []),
  ];
  // Sorting by the exact time leaves no ties, whose order would tell which rows were generated together.
  const order = orderBy.replace('toDateTime(Timestamp)', 'Timestamp');
  return `CREATE TABLE ${table} (${columns.map(define).join(', ')}) ENGINE = MergeTree
    PARTITION BY toDate(${timeColumn}) ORDER BY (${order})
    SETTINGS ${settingsOf(UNMERGED_PARTS)}, table_disk = 1, disk = disk(${disk.join(', ')})`;
}

/** The statement that makes a table for a plan to fill. A column that the files lack is read as empty. */
export function writableTable(table: TableName, dir: string, { links }: Pick<Plan, 'links'>): string {
  const stored = SCHEMA[table].columns
    .filter(({ name }) => links || !name.startsWith('Links.'))
    .map((column) => ({ ...column, type: STORED_TYPES[column.name] ?? column.type }));
  return snapshotTable(table, dir, 'write', stored);
}

/**
 * Statements that attach a snapshot read-only, in the current database, from wherever its `dir` is mounted or copied.
 * Run them with the time zone set to UTC.
 */
export function attachStatements(dir: string): string[] {
  return TABLE_NAMES.map((table) => snapshotTable(table, dir, 'read', SCHEMA[table].columns));
}
