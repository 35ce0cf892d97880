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

/** What the calls that are under way may cost, all told. */
export class UnderWay {
  readonly #calls = new Set<{ usd: number }>();
  readonly #onChange: () => void;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  get usd(): number {
    return [...this.#calls].reduce((sum, { usd }) => sum + usd, 0);
  }

  readonly hold = (usd: number): Disposable => {
    const call = { usd };
    if (usd > 0 && this.#calls.add(call)) this.#onChange();
    return { [Symbol.dispose]: () => void (this.#calls.delete(call) && this.#onChange()) };
  };
}

/** All that a batch has spent. It is stored before and after each call, since a killed trial leaves no record of them. */
export class Spending {
  readonly beforeUsd: number;
  readonly underWay = new UnderWay(() => this.#store());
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
    if (usd > 0) this.#store();
  }

  #store(): void {
    if (!isBatchDir(this.#dir)) return;
    const path = join(this.#dir, SPENT_FILE);
    try {
      writeFileSync(path, `${this.#usd + this.underWay.usd}`.padEnd(WIDTH), { flag: existsSync(path) ? 'r+' : 'w' });
    } catch {
      // The model's reply is paid for and should arrive. A disk that refuses this stops the batch at its next record.
    }
  }
}
