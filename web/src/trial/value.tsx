// biome-ignore-all lint/suspicious/noArrayIndexKey: rows and columns have no identity but their place, and never move
import { useState } from 'react';
import { z } from 'zod';
import { Code } from '../ui/code.tsx';
import { useMore } from '../ui/controls.tsx';
import { Table } from '../ui/layout.tsx';

const ROWS_AT_FIRST = 20;
const MOST_COLUMNS = 60;
const LONGEST_CELL = 140;

const tableSchema = z.looseObject({ columns: z.array(z.string()), rows: z.array(z.array(z.unknown())) });
const objectsSchema = z.array(z.record(z.string(), z.unknown())).min(1);

interface Tabular {
  columns: string[];
  rows: unknown[][];
  /** What came with the rows, such as a note that they were cut. */
  rest: Record<string, unknown>;
}

export const asText = (value: unknown): string => (typeof value === 'string' ? value : (JSON.stringify(value) ?? ''));

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Columns and rows, a list of objects, or an object that holds one such list. */
function tabular(value: unknown): Tabular | undefined {
  const table = tableSchema.safeParse(value).data;
  if (table) {
    const { columns, rows, ...rest } = table;
    return { columns, rows, rest };
  }
  const entries = Array.isArray(value) ? [['', value] as const] : Object.entries(Object(value));
  const [list, another] = entries.filter(([, entry]) => objectsSchema.safeParse(entry).success);
  if (!list || another) return undefined;
  const objects = objectsSchema.parse(list[1]);
  const columns = [...new Set(objects.flatMap(Object.keys))];
  if (columns.length === 0 || columns.length > MOST_COLUMNS) return undefined;
  const rows = objects.map((row) => columns.map((column) => row[column]));
  return { columns, rows, rest: Object.fromEntries(entries.filter((entry) => entry !== list)) };
}

function TableCell({ text }: { text: string }) {
  const [isWhole, setWhole] = useState(text.length <= LONGEST_CELL);
  if (isWhole) return <div>{text}</div>;
  return (
    <div>
      {text.slice(0, LONGEST_CELL)}…{' '}
      <button type="button" className="inline-button" onClick={() => setWhole(true)}>
        Show all
      </button>
    </div>
  );
}

function ResultTable({ columns, rows, rest }: Tabular) {
  const [shown, more] = useMore(rows, ROWS_AT_FIRST, 'row');
  const align = columns.map((_, i) => (typeof rows[0]?.[i] === 'number' ? 'number' : undefined));
  return (
    <div className="stack tight">
      <Table label="Result" className="boxed result">
        <thead>
          <tr>
            {columns.map((column, i) => (
              <th key={i} className={align[i]}>
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map((row, at) => (
            <tr key={at}>
              {row.map((cell, i) => (
                <td key={i} className={align[i]}>
                  <TableCell text={asText(cell)} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </Table>
      {rows.length === 0 && <p className="small muted">No rows.</p>}
      {more}
      {Object.keys(rest).length > 0 && <Json value={rest} />}
    </div>
  );
}

export const Json = ({ value }: { value: unknown }) => <Code language="json" text={JSON.stringify(value, null, 2)} />;

/** A tool's result, as a table where it is one. */
export function Output({ text, tables = true }: { text: string; tables?: boolean }) {
  const value =
    parseJson(text) ?? (text.startsWith('{') ? parseJson(`[${text.trim().split('\n').join()}]`) : undefined);
  // Parsing would round a long id or a time in nanoseconds, and then show a value that the tool never gave.
  const isExact = !/[:,[]\s*-?\d{16}/.test(text);
  if (typeof value !== 'object' || value === null || !isExact) return <Code text={text} />;
  const table = tables && tabular(value);
  return table ? <ResultTable {...table} /> : <Json value={value} />;
}
