import { type Batch, redact } from '#core';
import type { Changes } from '../summary/compare.ts';
import type { Results } from '../summary/results.ts';
import type { Report } from '../summary/summarise.ts';
import { changesDocument } from './changes-document.ts';
import type { Block } from './document.ts';
import { toMarkdown } from './markdown.ts';
import { reportDocument } from './report-document.ts';
import { toTerminal } from './terminal.ts';
import { listTrials } from './trial-list.ts';

const DEFAULT_WIDTH = 100;

/** Redacted first, since a secret that has been wrapped or escaped can no longer be found. */
function documentOf(subject: Report | Changes, detail: 'brief' | 'full'): Block[] {
  const blocks = 'origin' in subject ? reportDocument(subject, detail) : changesDocument(subject, detail);
  return blocks.map((block) =>
    block.type === 'list'
      ? { ...block, items: block.items.map((item) => ({ ...item, text: redact(item.text) })) }
      : block,
  );
}

/** A report or a comparison as plain text, with no line wider than `width` (at least 40). */
export function renderTerminal(subject: Report | Changes, options: { width?: number } = {}): string {
  return toTerminal(documentOf(subject, 'brief'), options.width || DEFAULT_WIDTH);
}

/** A report or a comparison in full, as GitHub-flavoured Markdown. */
export function renderMarkdown(subject: Report | Changes): string {
  return toMarkdown(documentOf(subject, 'full'));
}

/** Every trial on a line of CSV or as a JUnit test case. With its batch, each also has its answer. */
export async function renderTrials(format: 'csv' | 'junit', results: Results, batch?: Batch): Promise<string> {
  const trials = listTrials(results, batch);
  return format === 'csv' ? (await import('./csv.ts')).toCsv(trials) : (await import('./junit.ts')).toJunit(trials);
}
