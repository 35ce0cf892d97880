import { useEffect, useRef } from 'react';
import type { BatchStatus } from '../../../packages/cli/src/web/protocol.ts';
import { type TrialRecord, trialRecordSchema } from '../../../packages/core/src/records/trial-record.ts';
import { fetchJson, useLoad, within } from './fetch-json.ts';
import { type Cell, type Results, type Run, resultsOfSnapshot, snapshotSchema } from './reports.ts';

export const POLL_MS = 2000;

/** A snapshot or a batch, which the same views show. */
export interface Source {
  /** The segments that its routes start with. */
  base: string[];
  results: Results;
  /** Null for a snapshot. */
  status: BatchStatus | null;
}

export interface Trial {
  cell: Cell;
  run: Run;
}

export interface Loading<T> {
  data: T | undefined;
  error: Error | undefined;
}

/** `file` is relative to the results folder. */
export async function fetchSnapshot(file: string): Promise<Results> {
  return resultsOfSnapshot(await fetchJson(within('results', file), snapshotSchema));
}

export function useSnapshot(file: string, base: string[]): Loading<Source> {
  const { data, error } = useLoad(['snapshot', file], () => fetchSnapshot(file));
  return { data: data && { base, results: data, status: null }, error };
}

const batchPath = (id: string): string => `api/batches/${encodeURIComponent(id)}`;

/** Only the small status is polled. The results are fetched again when its version changes. */
export function useBatch(id: string): Loading<Source> {
  const status = useLoad(['status', id], () => fetchJson<BatchStatus>(batchPath(id)), {
    refreshInterval: POLL_MS,
    compare: (a, b) => a?.version === b?.version && a?.state === b?.state,
  });
  const version = status.data?.version;
  const tried = useRef<string>(undefined);
  const { data, error, isValidating, mutate } = useLoad(version ? ['batch', id] : null, async () => {
    tried.current = version;
    return { version, results: await fetchJson<Results>(`${batchPath(id)}/results`) };
  });
  const isSettled = !isValidating && (data !== undefined || error !== undefined);
  useEffect(() => {
    if (isSettled && data?.version !== version && tried.current !== version) void mutate();
  }, [isSettled, data?.version, version, mutate]);
  return {
    data: data && status.data && { base: ['batches', id], results: data.results, status: status.data },
    error: status.error ?? error,
  };
}

/** Null for a row that was published without its transcript. */
export function recordPath({ results: { origin } }: Source, run: Run): string | null {
  if (origin.kind === 'batch') return within(`${batchPath(origin.id)}/trials`, `${run.id}.json`);
  return run.transcript ? within('results', run.transcript) : null;
}

export function useRecord(source: Source, run: Run): Loading<TrialRecord | null> {
  const path = recordPath(source, run);
  // A trial that is run or graded again keeps its path.
  const key = ['record', path, run.startedAt, run.status, run.score];
  return useLoad(key, async () => (path ? fetchJson(path, trialRecordSchema) : null));
}

export function cellOf({ results }: Source, id: string, experiment: string): Cell | undefined {
  return results.cells.find((cell) => cell.eval === id && cell.experiment === experiment);
}
