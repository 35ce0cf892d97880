import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';
import { type Block, type Item, inert } from './document.ts';

const GAP = 2;
const NARROWEST = 40;
/** A heading is wrapped, down to this width, before it may widen its column. */
const HEADING_WIDTH = 12;

/** Breaks at spaces, then after the hyphens and slashes of a long name, and only then anywhere. */
function wrap(text: string, width: number): string[] {
  if (stringWidth(text) <= width) return [text];
  const pieces = text.split(' ').map((word) => (stringWidth(word) > width ? word.split(/(?<=[-/])/) : [word]));
  const lines: string[] = [];
  let line = '';
  for (const parts of pieces) {
    for (const [i, part] of parts.entries()) {
      const joined = line === '' ? part : `${line}${i === 0 ? ' ' : ''}${part}`;
      if (line !== '' && stringWidth(joined) > width) lines.push(line);
      line = stringWidth(joined) > width ? part : joined;
    }
  }
  return [...lines, line].flatMap((one) => wrapAnsi(one, width, { hard: true }).split('\n'));
}

interface Column {
  cells: string[];
  width: number;
}

function columnOf(cells: string[], headingWidth: number, most: number): Column {
  const widths = cells.map((cell, row) => Math.min(stringWidth(cell), row === 0 ? headingWidth : most));
  return { cells, width: widths.reduce((a, b) => Math.max(a, b), 1) };
}

function grid(columns: Column[]): string {
  const rows = (columns[0]?.cells ?? []).map((_, row) => {
    const wrapped = columns.map(({ cells, width }) => wrap(cells[row] ?? '', width));
    const height = Math.max(...wrapped.map(({ length }) => length));
    return Array.from({ length: height }, (_, line) => wrapped.map((lines) => lines[line] ?? ''));
  });
  rows.splice(1, 0, [columns.map(({ width }) => '─'.repeat(width))]);
  const pad = (text: string, i: number): string =>
    text + ' '.repeat(Math.max(0, (columns[i]?.width ?? 0) - stringWidth(text)));
  return rows
    .flat()
    .map((line) => line.map(pad).join(' '.repeat(GAP)).trimEnd())
    .join('\n');
}

/** A table that is too wide goes on below, under its first column again, so that no figure is dropped. */
function table(rows: string[][], width: number): string {
  const half = Math.floor((width - GAP) / 2);
  const lay = (headingWidth: number): Column[] =>
    (rows[0] ?? []).map((_, i) =>
      columnOf(
        rows.map((row) => inert(row[i] ?? '')),
        headingWidth,
        half,
      ),
    );
  const span = (columns: Column[]): number => columns.reduce((total, column) => total + column.width + GAP, -GAP);
  const roomy = lay(half);
  const [first, ...rest] = span(roomy) <= width ? roomy : lay(HEADING_WIDTH);
  if (!first) return '';
  const excess = Math.max(0, span([first, ...rest]) - width);
  if (excess <= first.width / 2) first.width -= excess;
  const parts = [[first]];
  for (const column of rest) {
    const part = parts.at(-1) ?? [];
    if (span([...part, column]) <= width) part.push(column);
    else parts.push([first, column]);
  }
  return parts.map(grid).join('\n\n');
}

function bullet({ text, links = [] }: Item, width: number): string {
  const trial = links.find(({ href }) => href !== null);
  return wrap(inert(trial ? `${text} [${trial.text}]` : text), width - 2)
    .map((line, i) => `${i === 0 ? '-' : ' '} ${line}`)
    .join('\n');
}

export function toTerminal(blocks: readonly Block[], columns: number): string {
  const width = Math.max(NARROWEST, columns);
  const shown = blocks.map((block, i) => {
    const previous = blocks[i - 1];
    const gap = !previous || (previous.type === 'heading' && block.type !== 'heading') ? '' : '\n';
    if (block.type === 'table') return `${previous ? '\n' : ''}${table([block.head, ...block.rows], width)}`;
    if (block.type === 'list') return gap + block.items.map((item) => bullet(item, width)).join('\n');
    return gap + wrap(inert(block.text), width).join('\n');
  });
  return `${shown.join('\n')}\n`;
}
