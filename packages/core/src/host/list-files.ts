import { readdir } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { hasCode } from '../errors.ts';

/** The regular files under a folder, as sorted relative paths. Links are not followed, and a missing folder is empty. */
export async function listFiles(dir: string): Promise<string[]> {
  try {
    return (await readdir(dir, { recursive: true, withFileTypes: true }))
      .filter((entry) => entry.isFile())
      .map((entry) => relative(dir, join(entry.parentPath, entry.name)))
      .sort();
  } catch (error) {
    if (hasCode(error, 'ENOENT')) return [];
    throw error;
  }
}
