import type { z } from 'zod';
import { ConfigError, parseWith, readText, shownPath } from '#core';

const MAX_TOML_MIB = 4;

/** Reads a TOML file and checks it against a schema. */
export async function readToml<Schema extends z.ZodType>(path: string, schema: Schema): Promise<z.output<Schema>> {
  const [text, { parse, TomlError }] = await Promise.all([readText(path, MAX_TOML_MIB), import('smol-toml')]);
  try {
    return parseWith(schema, parse(text), shownPath(path));
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    // The rest of the message quotes the file, which may hold a credential.
    const cause = error.message.split('\n')[0]?.replace('Invalid TOML document: ', '');
    throw new ConfigError(`${shownPath(path)}: line ${error.line} is not valid TOML (${cause}); mend that line`);
  }
}
