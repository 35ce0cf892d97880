import { type Block, type Item, inert } from './document.ts';

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

/** Text that Markdown shows as it is: no HTML, image, link, table cell or formula can come of it. */
function literal(text: string): string {
  return inert(text)
    .replace(/[\\`*_[\]|~$#]|:(?=\/\/)|(?<=www)\./g, '\\$&')
    .replace(/[&<>]/g, (character) => ENTITIES[character] ?? character);
}

function bullet({ text, links = [] }: Item): string {
  const shown = links.flatMap(({ text, href }) => {
    const target = href?.split('/').map(encodeURIComponent).join('/').replace(/[()]/g, '\\$&');
    return target ? `[${literal(text)}](${target})` : [];
  });
  return `- ${literal(text)}${shown.length > 0 ? ` (${shown.join(', ')})` : ''}`;
}

const line = (cells: string[]): string => `| ${cells.map(literal).join(' | ')} |`;

export function toMarkdown(blocks: readonly Block[]): string {
  const shown = blocks.map((block) => {
    if (block.type === 'heading') return `${'#'.repeat(block.level)} ${literal(block.text)}`;
    if (block.type === 'text') return literal(block.text);
    if (block.type === 'list') return block.items.map(bullet).join('\n');
    return [line(block.head), line(block.head.map(() => '---')), ...block.rows.map(line)].join('\n');
  });
  return `${shown.join('\n\n')}\n`;
}
