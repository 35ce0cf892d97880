import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';

/** Writes a file, and its folder, so that a reader sees the old contents or the new and never a part. */
export async function writeAtomic(path: string, text: string): Promise<void> {
  const { default: write } = await import('write-file-atomic');
  await mkdir(dirname(path), { recursive: true });
  await write(path, text);
}
