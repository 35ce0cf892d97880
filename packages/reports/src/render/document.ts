import { stripVTControlCharacters } from 'node:util';

export interface Link {
  text: string;
  href: string | null;
}

export interface Item {
  text: string;
  links?: Link[];
}

export interface Table {
  type: 'table';
  head: string[];
  rows: string[][];
}

/** What a report says, apart from how a terminal or Markdown shows it. No string in it is markup. */
export type Block =
  | { type: 'heading'; level: 1 | 2 | 3; text: string }
  | { type: 'text'; text: string }
  | { type: 'list'; items: Item[] }
  | Table;

/** Text on one line, without anything that a terminal would act on or that would reorder what is shown. */
export function inert(text: string): string {
  return stripVTControlCharacters(text)
    .replace(/[\t\n\r\u2028\u2029]+/g, ' ')
    .replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '\ufffd');
}

export function clip(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length).replace(/[\ud800-\udbff]$/, '')}…` : text;
}

/** A heading and its blocks, or nothing if they are all empty. */
export function section(text: string, blocks: Block[], level: 2 | 3 = 2): Block[] {
  const filled = blocks.filter(
    (block) =>
      !(block.type === 'list' && block.items.length === 0) && !(block.type === 'table' && block.rows.length === 0),
  );
  return filled.length > 0 ? [{ type: 'heading', level, text }, ...filled] : [];
}

/** A list of at most `most` items, which says how many it leaves out. */
export function list(items: Item[], most = Number.POSITIVE_INFINITY): Block {
  const rest = items.length - most;
  return { type: 'list', items: rest > 1 ? [...items.slice(0, most), { text: `and ${rest} more` }] : items };
}
