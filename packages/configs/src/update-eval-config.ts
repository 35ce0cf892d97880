import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { z } from 'zod';
import { lock, parseWith, readJson, readText, shownPath, writeAtomic } from '#core';
import { evalConfigSchema } from './eval-config-schema.ts';
import { type EvalConfig, evalConfigFrom } from './read-eval-config.ts';

/** A new file may hold access keys. An existing one keeps its mode. */
const OWNER_ONLY = 0o600;

const isTable = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** JSON Merge Patch, RFC 7396. */
function patched(target: unknown, patch: unknown): unknown {
  if (!isTable(patch)) return patch;
  const result = new Map(Object.entries(isTable(target) ? target : {}));
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) result.delete(key);
    else if (value !== undefined) result.set(key, patched(result.get(key), value));
  }
  return Object.fromEntries(result);
}

/**
 * Lays `change`, in the file's own shape, over an `eval.config.json`, which need not exist. Tables merge, lists are
 * replaced and null removes a key; all else stays as written. A change that would spoil the file is refused.
 */
export async function updateEvalConfig(file: string, change: Record<string, unknown>): Promise<EvalConfig> {
  const path = resolve(file);
  await using _ = await lock(path);
  const exists = existsSync(path);
  const document = patched(exists ? await readJson(path, z.record(z.string(), z.unknown())) : {}, change);
  const config = evalConfigFrom(parseWith(evalConfigSchema, document, shownPath(path)), path);
  const indent = exists ? /^[ \t]+(?=")/m.exec(await readText(path))?.[0] : undefined;
  await writeAtomic(path, `${JSON.stringify(document, null, indent ?? 2)}\n`, exists ? {} : { mode: OWNER_ONLY });
  return config;
}
