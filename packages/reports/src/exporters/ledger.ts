import { appendFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { z } from 'zod';
import { type Batch, fingerprint, lock } from '#core';

/** What one destination has accepted of one batch, and the ids it gave. It is what makes an export repeatable. */
export interface Ledger extends AsyncDisposable {
  get(key: string): string | undefined;
  set(key: string, value: string): void;
}

const entrySchema = z.tuple([z.string(), z.string()]);

/** It holds a lock until disposed, so that two exports of a batch cannot both send the same trial. */
export async function openLedger(batch: Batch, exporter: string, destination: string): Promise<Ledger> {
  const path = join(batch.dir, '_exports', `${exporter}-${fingerprint(destination)}.jsonl`);
  mkdirSync(dirname(path), { recursive: true });
  const held = await lock(path);
  const entries = new Map<string, string>();
  for (const line of existsSync(path) ? readFileSync(path, 'utf8').split('\n') : []) {
    try {
      entries.set(...entrySchema.parse(JSON.parse(line)));
    } catch {
      // A line cut short by a crash only means that its entry is sent again.
    }
  }
  return {
    get: (key) => entries.get(key),
    set(key, value) {
      entries.set(key, value);
      appendFileSync(path, `\n${JSON.stringify([key, value])}`);
    },
    [Symbol.asyncDispose]: () => held[Symbol.asyncDispose](),
  };
}
