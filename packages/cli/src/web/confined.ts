import { realpathSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';

/** The real path of a JSON file within a folder. Hidden files, and links that lead out of it, count as absent. */
export function jsonFileWithin(folder: string, relative: string): string | undefined {
  if (!relative.endsWith('.json') || relative.split(/[/\\]/).some((part) => part.startsWith('.'))) return undefined;
  try {
    const path = realpathSync(join(folder, relative));
    return path.startsWith(join(realpathSync(folder), sep)) && statSync(path).isFile() ? path : undefined;
  } catch {
    return undefined;
  }
}

const PUBLISHED = /^((latest|index|schema|totals)|(runs|transcripts)\/.+)\.json$/;

/** The same, for the files that an export of results writes. Whatever else the folder holds is not the public's. */
export function publishedFile(resultsDir: string, relative: string): string | undefined {
  return PUBLISHED.test(relative) ? jsonFileWithin(resultsDir, relative) : undefined;
}
