import { readFile, stat } from 'node:fs/promises';
import { isAbsolute, relative } from 'node:path';
import type { z } from 'zod';
import { ConfigError, hasCode, messageOf } from '../errors.ts';
import { parseWith } from './parse-with.ts';

const MAX_INPUT_MIB = 16;

/** A path as messages show it: relative to the current folder when it lies inside. */
export function shownPath(path: string): string {
  const near = relative(process.cwd(), path);
  return near.startsWith('..') || isAbsolute(near) ? path : near || '.';
}

/** Reads a file that a user wrote, without its byte-order mark and with `\n` line ends. */
export async function readText(path: string, maxMib: number = MAX_INPUT_MIB): Promise<string> {
  try {
    if ((await stat(path)).size > maxMib * 2 ** 20) throw new Error(`it is over the limit of ${maxMib} MiB`);
    return new TextDecoder('utf-8', { fatal: true }).decode(await readFile(path)).replace(/\r\n?/g, '\n');
  } catch (error) {
    if (hasCode(error, 'ENOENT'))
      throw new ConfigError(`${shownPath(path)}: no such file; create it or check the path`);
    const cause = hasCode(error, 'ERR_ENCODING_INVALID_ENCODED_DATA') ? 'save it as UTF-8' : messageOf(error);
    throw new ConfigError(`${shownPath(path)}: cannot be read; ${cause}`);
  }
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
    throw new ConfigError(`${shownPath(path)}: not valid JSON (${messageOf(error)}); mend or restore the file`);
  }
  return parseWith(schema, value, shownPath(path));
}
