import { z } from 'zod';
import type { Table } from '../engine/database.ts';

/** About 12,000 tokens, which is under what the agent CLIs accept from one tool call. */
export const MAX_RESULT_CHARS = 40_000;
const MAX_CELL_CHARS = 4000;
const MAX_ROWS = 2000;

export const rowLimit = (usual: number) =>
  z.int().min(1).max(MAX_ROWS).default(usual).describe('The most rows to return.');

/** A table as a tool returns it. `cut` is there only when something was left out, and says what. */
export interface Shown {
  columns: string[];
  rows: unknown[][];
  cut?: string;
}

export function bounded(table: Table, advice: string, maxChars = MAX_RESULT_CHARS): Shown {
  const rows: unknown[][] = [];
  let used = JSON.stringify(table.columns).length;
  let shortened = false;
  for (const whole of table.rows) {
    const row = whole.map((cell) => {
      const text = typeof cell === 'string' ? cell : JSON.stringify(cell);
      return text.length > MAX_CELL_CHARS ? `${text.slice(0, MAX_CELL_CHARS)}…` : cell;
    });
    used += JSON.stringify(row).length + 1;
    if (used > maxChars) break;
    shortened ||= row.some((cell, at) => cell !== whole[at]);
    rows.push(row);
  }
  const notes = [
    rows.length < table.rows.length && `Only the first ${rows.length} rows fit in ${maxChars} characters. ${advice}`,
    rows.length === table.rows.length && table.cut && `There are more than these ${rows.length} rows. ${advice}`,
    shortened && `Values ending in … were cut at ${MAX_CELL_CHARS} characters.`,
  ].filter(Boolean);
  return { columns: table.columns, rows, ...(notes.length > 0 ? { cut: notes.join(' ') } : {}) };
}

export function firstRows(table: Table, count: number): Table {
  return { ...table, rows: table.rows.slice(0, count), cut: table.cut || table.rows.length > count };
}
