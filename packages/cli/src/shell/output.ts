import { stripVTControlCharacters } from 'node:util';
import { redact, redactedJson } from '#core';

const writeStdout = process.stdout.write.bind(process.stdout);
let json = false;
let beforeWrite = (): void => {};

/** With `--json`, stdout holds one document and nothing else, whatever a user's scorer or experiment prints. */
export function useJsonOutput(): void {
  json = true;
  process.stdout.write = process.stderr.write.bind(process.stderr);
}

/** Masks credentials in whatever a user's scorer, seed or provider prints, since that often ends up in a CI log. */
export function redactConsole(): void {
  for (const stream of [process.stdout, process.stderr]) {
    const write = stream.write;
    stream.write = (chunk: unknown, ...rest: unknown[]) =>
      Reflect.apply(write, stream, [typeof chunk === 'string' ? redact(chunk) : chunk, ...rest]);
  }
}

/** Lets a live display get out of the way of a line. */
export function onBeforeWrite(clear: () => void): void {
  beforeWrite = clear;
}

/** Text from agents and servers, made safe for a terminal. */
export function plain(text: string): string {
  return redact(stripVTControlCharacters(text)).replace(/[^\P{Cc}\n\t]/gu, '');
}

/** A line of the command's result. */
export function say(text = ''): void {
  beforeWrite();
  process.stdout.write(`${plain(text)}\n`);
}

/** A line about the work under way, or a warning. */
export function note(text: string): void {
  beforeWrite();
  process.stderr.write(`${plain(text)}\n`);
}

/** The command's JSON document, printed only with `--json`. */
export function emit(document: unknown): void {
  // JSON leaves these control characters as they are, and some terminals obey them.
  const escaped = (control: string): string => `\\u00${control.charCodeAt(0).toString(16)}`;
  if (json) writeStdout(`${redactedJson(document, 2).replace(/[\x7f-\x9f]/g, escaped)}\n`);
}

/** "1 trial", "2 trials". */
export function count(n: number, noun: string): string {
  return `${n.toLocaleString('en')} ${noun}${n === 1 ? '' : 's'}`;
}

export function indent(text: string, spaces = 2): string {
  return text.replace(/^(?=.)/gm, ' '.repeat(spaces));
}
