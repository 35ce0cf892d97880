import { createReadStream } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { isAbsolute, relative } from 'node:path';
import { buffer } from 'node:stream/consumers';
import type { z } from 'zod';
import { ConfigError, hasCode, messageOf } from '../errors.ts';
import { fitsDepth } from './fits-depth.ts';
import { parseWith } from './parse-with.ts';

const MAX_INPUT_MIB = 16;
const MAX_JSON_DEPTH = 256;
const QUOTED_BEFORE_FAULT = 10;

/** A path as messages show it: relative to the current folder when it lies inside. */
export function shownPath(path: string): string {
  const near = relative(process.cwd(), path);
  return near.startsWith('..') || isAbsolute(near) ? path : near || '.';
}

async function readUpTo(path: string, maxMib: number): Promise<Buffer> {
  const most = maxMib * 2 ** 20;
  const stats = await stat(path);
  // A pipe or a device has no size, and may have no end.
  const read = stats.isFile() ? readFile : () => buffer(createReadStream(path, { end: most }));
  const bytes = stats.size > most ? undefined : await read(path);
  if (bytes && bytes.length <= most) return bytes;
  throw new Error(`it is over the limit of ${maxMib < 1 ? `${maxMib * 1024} KiB` : `${maxMib} MiB`}`);
}

/** Reads a file that a user wrote, without its byte-order mark and with `\n` line ends. */
export async function readText(path: string, maxMib: number = MAX_INPUT_MIB): Promise<string> {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(await readUpTo(path, maxMib)).replace(/\r\n?/g, '\n');
  } catch (error) {
    if (hasCode(error, 'ENOENT'))
      throw new ConfigError(`${shownPath(path)}: no such file; create it or check the path`);
    const cause = hasCode(error, 'ERR_ENCODING_INVALID_ENCODED_DATA') ? 'save it as UTF-8' : messageOf(error);
    throw new ConfigError(`${shownPath(path)}: cannot be read; ${cause}`);
  }
}

/** V8's message with a line. It gives an offset, which no editor shows, or a quotation, which may hold a credential. */
function withLine(message: string, text: string): string {
  const lineAt = (at: number): number => text.slice(0, at).split('\n').length;
  const [, cause, isCut, quoted] =
    /^(?:(Unexpected token '.'), )?(\.\.\.)?"(.*)"(?:\.\.\.)? is not valid JSON$/s.exec(message) ?? [];
  if (quoted === undefined) return message.replace(/at position (\d+).*/, (_, at) => `at line ${lineAt(Number(at))}`);
  return `${cause ?? 'Unexpected text'} near line ${lineAt(isCut ? text.indexOf(quoted) + QUOTED_BEFORE_FAULT : 0)}`;
}

/** Reads a JSON file and checks it against a schema. */
export async function readJson<Schema extends z.ZodType>(
  path: string,
  schema: Schema,
  maxMib?: number,
): Promise<z.output<Schema>> {
  const text = await readText(path, maxMib);
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw new ConfigError(
      `${shownPath(path)}: not valid JSON (${withLine(messageOf(error), text)}); mend or restore the file`,
    );
  }
  if (!fitsDepth(value, MAX_JSON_DEPTH))
    throw new ConfigError(`${shownPath(path)}: nests over ${MAX_JSON_DEPTH} levels deep; flatten it`);
  return parseWith(schema, value, shownPath(path));
}
