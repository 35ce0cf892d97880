import { createRequire } from 'node:module';
import type CliTable from 'cli-table3';
import { plain } from './output.ts';

const BORDERS =
  'top top-mid top-left top-right bottom bottom-mid bottom-left bottom-right left left-mid mid mid-mid right right-mid';
/** The library's layout takes quadratic time, so a long table is laid out in pages with the same column widths. */
const PAGE_ROWS = 50;

/** Aligned columns with no borders. */
export function table(head: string[], rows: (string | number)[][]): string {
  const cells = [head, ...rows].map((row) => row.map((cell) => plain(String(cell)).replaceAll('\t', ' ')));
  const widthOf = (cell = ''): number => cell.split('\n').reduce((most, line) => Math.max(most, line.length), 1);
  const widths = head.map((_, column) => cells.reduce((most, row) => Math.max(most, widthOf(row[column])), 1));
  const padded = cells.map((row) => row.map((cell, i) => (cell.includes('\n') ? cell : cell.padEnd(widths[i] ?? 0))));
  // Only wide characters and cells of several lines need the library, which is slow to load.
  if (cells.every((row) => row.every((cell) => /^[ -~×…]*$/.test(cell))))
    return padded.map((row) => row.join('  ').trimEnd()).join('\n');
  const Table: typeof CliTable = createRequire(import.meta.url)('cli-table3');
  const pages: string[] = [];
  for (let start = 0; start < cells.length; start += PAGE_ROWS) {
    const page = new Table({
      chars: { ...Object.fromEntries(BORDERS.split(' ').map((name) => [name, ''])), middle: '  ' },
      style: { 'padding-left': 0, 'padding-right': 0, border: [], head: [] },
    });
    page.push(...padded.slice(start, start + PAGE_ROWS));
    pages.push(page.toString().replace(/ +$/gm, ''));
  }
  return pages.join('\n');
}
