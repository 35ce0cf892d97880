import { ConfigError, messageOf, type SandboxFile } from '#core';
import { textOf } from './read-folder.ts';

/** The value of a JSON file that is already in memory. */
export function parseJsonFile(file: SandboxFile, where: string): unknown {
  try {
    return JSON.parse(textOf(file));
  } catch (error) {
    throw new ConfigError(`${where}: not valid JSON (${messageOf(error)}); mend the file`);
  }
}
