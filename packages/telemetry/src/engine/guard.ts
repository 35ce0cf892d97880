import { QueryError } from './engine.ts';
import { tokensOf } from './sql-text.ts';

/** Whether `refuseEscapes` could object. A backslash can spell a function's name in disguise. */
export function mayEscape(sql: string): boolean {
  return /settings|file|\\/i.test(sql);
}

/**
 * Closes the two gaps that `readonly = 1` leaves: `SETTINGS x = DEFAULT` lifts any limit, and the function `file` reads
 * whatever the process can, its own input included. It takes SQL as the engine formats it, which has one spelling.
 */
export function refuseEscapes(formatted: string): void {
  const tokens = tokensOf(formatted);
  const listsSettings = /^SHOW (CHANGED )?SETTINGS I?LIKE /.test(formatted) && tokens.length <= 5;
  if (tokens.includes('SETTINGS') && !listsSettings) {
    throw QueryError.of('READONLY', 'SETTINGS may only come last, with plain values. Remove the clause.');
  }
  const callsFile = tokens.some((token, at) => {
    if (!/^`?file`?$/i.test(token)) return false;
    const passedAsFunction = tokens[at - 1] === '(' && tokens[at + 1] === ',';
    return tokens[at + 1] === '(' || passedAsFunction || tokens.slice(Math.max(0, at - 2), at).includes('APPLY');
  });
  if (callsFile) throw QueryError.of('READONLY', 'There are no files here. If `file` is an alias, rename it.');
}
