import type { Batch } from './batch.ts';
import { UNKNOWN_USAGE } from './calls.ts';
import { RECORD_VERSION, type TrialKey, type TrialSummary } from './trial-record.ts';

/** A summary, or what stands for one whose record cannot be read. */
export type ShownSummary = TrialSummary & { unreadable?: true };

/** A trial whose record cannot be read is an error: shown with its reason, and left out of rates. */
export function unreadableTrial({ manifest }: Batch, trial: TrialKey, reason: string): ShownSummary {
  return {
    unreadable: true,
    schemaVersion: RECORD_VERSION,
    ...trial,
    status: 'error',
    reason,
    score: null,
    checks: [],
    grade: null,
    startedAt: manifest.createdAt,
    stopReason: null,
    usage: UNKNOWN_USAGE,
    timings: { setupMs: null, agentMs: null, scoringMs: null, teardownMs: null },
    retries: [],
    toolUse: { calls: 0, errors: 0, byServer: {} },
    skills: { available: [], loaded: [], selfInstalled: [] },
    sandbox: null,
    volumeFactor: manifest.volumeFactor,
    anchorTime: manifest.anchorTime,
    model: null,
    cliVersion: null,
    hashes: { eval: '', scorer: '', skills: '', experiment: '' },
  };
}
