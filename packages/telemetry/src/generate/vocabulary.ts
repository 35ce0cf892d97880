import { ConfigError } from '#core';
import { filledTable, memoryTable } from './sql.ts';

const MAX_WORDS = 1_000_000;
export const MAX_COUNTED = 10_000;

/** SQL for what stands between texts that are rendered together. No text holds it, since UTF-8 has no such byte. */
export const SEPARATOR = "'\\xFF'";

// These open every vocabulary. The engine makes them, since they are long to send.
const STANDARD = [
  ['plain', MAX_COUNTED, 'toString(i)'],
  ['thousands', MAX_COUNTED, "if(i = 0, '', toString(i))"],
  // Under a thousand a number is written plainly, and above it its last three digits keep their zeros.
  ['units', 2000, 'substring(toString(i), if(i < 1000, 1, 2))'],
  ['hex3', 4096, 'substring(lower(hex(i + 4096)), 2)'],
] as const;
const STANDARD_WIDTH = 4;

/** Every word that any text can hold, in one list, so that rendering a piece of text is one lookup by position. */
export class Vocabulary {
  private readonly lists = new Map<string, number>();
  private readonly words: string[][] = [];
  private readonly widths = new Map<number, number>();
  private readonly standardSize = STANDARD.reduce((sum, [, size]) => sum + size, 0);

  /** Where a standard list starts. */
  standard(name: (typeof STANDARD)[number][0]): number {
    const before = STANDARD.slice(
      0,
      STANDARD.findIndex(([other]) => other === name),
    );
    return before.reduce((sum, [, size]) => sum + size, 0);
  }

  /** Where these words start. */
  add(words: string[]): number {
    return this.keep(words.map((word) => [word]));
  }

  /** Where one word stands that is these parts, with the separator between them. */
  addJoined(parts: string[]): number {
    return this.keep([parts]);
  }

  /** The bytes of the longest word in the list that starts here. */
  width(start: number): number {
    return this.widths.get(start) ?? STANDARD_WIDTH;
  }

  private keep(words: string[][]): number {
    const key = JSON.stringify(words);
    const known = this.lists.get(key);
    if (known !== undefined) return known;
    const start = this.standardSize + this.words.length;
    if (start + words.length > MAX_WORDS)
      throw new ConfigError(`the scenario's texts need over ${MAX_WORDS} words; use fewer`);
    for (const word of words) this.words.push(word);
    this.lists.set(key, start);
    this.widths.set(
      start,
      words.reduce((most, parts) => Math.max(most, Buffer.byteLength(parts.join(' '))), 0),
    );
    return start;
  }

  statements(): string[] {
    const standard = STANDARD.map(([, size, word]) => `arrayMap(i -> ${word}, range(${size}))`);
    return [
      ...filledTable('scratch_own_words', 'own Array(Array(String))', [[this.words]]),
      memoryTable('scratch_words', 'words Array(String)'),
      `INSERT INTO scratch_words SELECT arrayConcat(${standard.join(', ')}, arrayMap(parts -> arrayStringConcat(parts, ${SEPARATOR}), own)) FROM scratch_own_words`,
    ];
  }
}
