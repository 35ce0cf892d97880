import { isUtf8 } from 'node:buffer';
import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { SandboxFile } from '../contracts/sandbox.ts';
import { listFiles } from '../host/list-files.ts';
import type { Eval } from './eval.ts';

/** Replaces `${NAME}` with a variable's value, and leaves an unknown name as written. */
export function fillVariables(text: string, variables: Record<string, string>): string {
  return text.replace(/\$\{([A-Z_][A-Z0-9_]*)\}/g, (written, name: string) => variables[name] ?? written);
}

/** An eval's `local/` folder as workspace files, with the sandbox's own variables filled into those that are text. */
export async function localFiles(evaluation: Eval, variables: Record<string, string>): Promise<SandboxFile[]> {
  if (evaluation.dir === null) return [];
  const dir = join(evaluation.dir, 'local');
  const files: SandboxFile[] = [];
  for (const path of await listFiles(dir)) {
    const [bytes, { mode }] = await Promise.all([readFile(join(dir, path)), stat(join(dir, path))]);
    const content = isUtf8(bytes) ? fillVariables(bytes.toString(), variables) : bytes;
    files.push({ path, content, executable: (mode & 0o111) !== 0 });
  }
  return files;
}
