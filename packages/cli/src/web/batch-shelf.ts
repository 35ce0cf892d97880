import { statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { isBatchDir, listBatchIds, messageOf, openBatch } from '#core';
import { labelOf, readResults } from '#reports';
import { ownerOf } from '../batch/claim-batch.ts';
import { jsonFileWithin } from './confined.ts';
import type { BatchListing } from './protocol.ts';

/** Batches whose results are kept in memory. */
const MOST_KEPT = 4;

export class NoSuchBatch extends Error {}

function versionOf(dir: string): string {
  const stamps = ['batch.json', '_index.jsonl'].map((name) => statSync(join(dir, name), { throwIfNoEntry: false }));
  return stamps.map((stats) => `${stats?.size}-${stats?.mtimeMs}`).join('-');
}

function isRunning(dir: string): boolean {
  try {
    return ownerOf({ dir }) !== undefined;
  } catch {
    // It throws only when the process is alive and another user's.
    return true;
  }
}

/** The batches under one folder, or that folder alone if it is a batch. Each is read again only when it changes. */
export class BatchShelf {
  readonly #out: string;
  readonly #listings = new Map<string, Exclude<BatchListing, { problem: string }>>();
  readonly #results = new Map<string, { version: string; json: string }>();

  constructor(out: string) {
    this.#out = out;
  }

  async list(): Promise<BatchListing[]> {
    const ids = isBatchDir(this.#out) ? [basename(this.#out)] : await listBatchIds(this.#out);
    return ids.flatMap((id): BatchListing[] => {
      try {
        return [this.describe(id)];
      } catch (error) {
        return error instanceof NoSuchBatch ? [] : [{ id, problem: messageOf(error) }];
      }
    });
  }

  describe(id: string): BatchListing {
    const dir = this.#dirOf(id);
    const version = versionOf(dir);
    let listing = this.#listings.get(id);
    if (listing?.version !== version) {
      const { createdAt, finishedAt, experiments, evals, trials } = openBatch(dir).manifest;
      listing = {
        ...{ id, version, createdAt, evals: evals.length, trials: trials.length },
        experiments: experiments.map(labelOf),
        state: finishedAt === null ? 'unfinished' : 'finished',
      };
      this.#listings.set(id, listing);
    }
    return isRunning(dir) ? { ...listing, state: 'running' } : listing;
  }

  resultsJson(id: string): string {
    const dir = this.#dirOf(id);
    const version = versionOf(dir);
    const kept = this.#results.get(id);
    const json = kept?.version === version ? kept.json : JSON.stringify(readResults(openBatch(dir)));
    this.#results.delete(id);
    this.#results.set(id, { version, json });
    for (const old of [...this.#results.keys()].slice(0, -MOST_KEPT)) this.#results.delete(old);
    return json;
  }

  recordFile(id: string, name: string): string | undefined {
    return /^[^/]+\/[^/]+\/\d+\.json$/.test(name) ? jsonFileWithin(this.#dirOf(id), name) : undefined;
  }

  #dirOf(id: string): string {
    if (isBatchDir(this.#out) && id === basename(this.#out)) return this.#out;
    const manifest = id === basename(id) && jsonFileWithin(this.#out, `${id}/batch.json`);
    if (!manifest) throw new NoSuchBatch(`There is no batch named "${id}".`);
    return dirname(manifest);
  }
}
