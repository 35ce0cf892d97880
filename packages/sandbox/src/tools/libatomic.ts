import { existsSync, readFileSync } from 'node:fs';
import type { Platform } from '#core';

/** Node's Linux builds link to this library, and Debian's small images do not have it. */
export const LIBATOMIC = { file: 'libatomic.so.1', package: 'libatomic1' };

/** Shell that succeeds if the loader finds the library. It only complains of one that it cannot preload. */
export const FINDS_LIBATOMIC = `[ -z "$(LD_PRELOAD=${LIBATOMIC.file} /bin/sh -c : 2>&1)" ]`;

/** The copy that this process runs on, if it has one and is of that platform. */
export function hostLibatomic({ os, arch }: Platform): Buffer | undefined {
  if (os !== process.platform || arch !== process.arch || !existsSync('/proc/self/maps')) return undefined;
  const [path] = /\/.*\/libatomic\.so\.1[.\d]*$/m.exec(readFileSync('/proc/self/maps', 'utf8')) ?? [];
  return path === undefined ? undefined : readFileSync(path);
}
