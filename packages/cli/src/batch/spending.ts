import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Batch, isBatchDir, type TrialSummary } from '#core';

const SPENT_FILE = '_spent-usd';
/** One write of a fixed width replaces the last in place, which neither a kill nor a full disk can tear. */
const WIDTH = 32;

/** What a batch's records say it has cost: every attempt, and the judge. */
export function spentBy(summaries: TrialSummary[]): number {
  const costs = summaries.flatMap(({ usage, retries, grade }) => [usage, ...retries, grade?.judge]);
  return costs.reduce((sum, cost) => sum + (cost?.costUsd ?? 0), 0);
}

/** All that a batch has spent. It is stored at each charge, since a killed trial leaves no record of its calls. */
export class Spending {
  readonly beforeUsd: number;
  readonly #dir: string;
  #usd: number;

  constructor({ dir }: Pick<Batch, 'dir'>, summaries: TrialSummary[]) {
    const path = join(dir, SPENT_FILE);
    this.beforeUsd = Math.max(spentBy(summaries), (existsSync(path) && Number(readFileSync(path, 'utf8'))) || 0);
    this.#usd = this.beforeUsd;
    this.#dir = dir;
  }

  add(usd: number): void {
    this.#usd += usd;
    if (usd === 0 || !isBatchDir(this.#dir)) return;
    const path = join(this.#dir, SPENT_FILE);
    try {
      writeFileSync(path, `${this.#usd}`.padEnd(WIDTH), { flag: existsSync(path) ? 'r+' : 'w' });
    } catch {
      // The model's reply is paid for and should arrive. A disk that refuses this stops the batch at its next record.
    }
  }
}
