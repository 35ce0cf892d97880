import { extname } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { ConfigError, messageOf } from '../errors.ts';
import { shownPath } from '../formats/read-text.ts';

/** The path of one of our own modules, which is a `.ts` file in a clone and a `.js` file once installed. */
export function modulePath(importMetaUrl: string, relativeWithoutExtension: string): string {
  return fileURLToPath(new URL(relativeWithoutExtension + extname(importMetaUrl), importMetaUrl));
}

/** Imports a module that a user wrote, such as a scorer, seed or experiment. */
export async function importUserModule(path: string): Promise<Record<string, unknown>> {
  try {
    return await import(pathToFileURL(path).href);
  } catch (error) {
    const causes =
      error instanceof ConfigError ? error.problems : [`failed on import: ${messageOf(error)}; mend the file`];
    throw new ConfigError(causes.map((cause) => `${shownPath(path)}: ${cause}`));
  }
}
