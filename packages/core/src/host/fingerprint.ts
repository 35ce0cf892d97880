import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { listFiles } from './list-files.ts';

const digest = (data: string | Uint8Array): string => createHash('sha256').update(data).digest('hex').slice(0, 16);

/** A short hash of any JSON value. */
export function fingerprint(value: unknown): string {
  return digest(JSON.stringify(value) ?? '');
}

/** A hash of the names and contents of a folder's files. A byte-order mark and CRLF line ends do not change it. */
export async function fingerprintFolder(dir: string, keep: (file: string) => boolean = () => true): Promise<string> {
  const hashes: string[] = [];
  for (const file of (await listFiles(dir)).filter(keep)) {
    const bytes = await readFile(join(dir, file), 'latin1');
    hashes.push(file, digest(bytes.replace(/^\xef\xbb\xbf/, '').replaceAll('\r\n', '\n')));
  }
  return fingerprint(hashes);
}
