import { join } from 'node:path';
import PQueue from 'p-queue';
import {
  type Batch,
  type BatchExperiment,
  type BatchManifest,
  type EvalMetadata,
  fingerprint,
  saveManifest,
  saveRecord,
  type TrialKey,
  type TrialRecord,
  trialId,
} from '#core';
import type { Results } from '#reports';
import { resultsOfBatch } from '../src/summary/from-batch.ts';

/** A made-up batch. No agent ran, and its "model" does not exist. */
export interface BatchSpec {
  id?: string;
  evals?: number | string[];
  arms?: (string | (Partial<BatchExperiment> & { name: string }))[];
  runs?: number;
  seed?: number;
  metadata?: (id: string) => Partial<EvalMetadata>;
  manifest?: Partial<BatchManifest>;
  /** Whether the trial passes, what differs from a passing one, or null if it has no record. */
  trial?: (key: TrialKey) => boolean | Partial<TrialRecord> | null;
}

export const STARTED_AT = '2026-05-08T15:00:00.000Z';
const START = Date.parse(STARTED_AT);
export const USAGE = {
  inputTokens: 1000,
  outputTokens: 200,
  cachedInputTokens: 400,
  cacheWriteTokens: 50,
  reasoningTokens: null,
  costUsd: 0.5,
};
export const HASHES = { eval: 'e1', scorer: 's1', skills: 'k1', experiment: 'x1' };

function manifestOf({
  id = 'batch-1',
  evals = 2,
  arms = ['a', 'b'],
  runs = 1,
  seed = 42,
  ...spec
}: BatchSpec): BatchManifest {
  const ids = typeof evals === 'number' ? Array.from({ length: evals }, (_, i) => `eval-${i}`) : evals;
  const experiments = arms.map((arm): BatchExperiment => {
    const own = typeof arm === 'string' ? { name: arm } : arm;
    const twinOf = /^(.*)-no-skills$/.exec(own.name)?.[1] ?? null;
    return {
      description: null,
      suites: [twinOf ? 'no-skills' : 'benchmark'],
      kind: 'model',
      agent: 'claude-code',
      cliVersion: '1.0.0',
      model: 'anthropic/test-model',
      effort: null,
      twinOf,
      axes: {},
      skills: [],
      plugins: [],
      mcpServers: null,
      brandTerms: [],
      allowHosts: [],
      allowWeb: false,
      hash: 'x1',
      ...own,
    };
  });
  return {
    schemaVersion: 1,
    id,
    createdAt: STARTED_AT,
    finishedAt: STARTED_AT,
    command: { cwd: '.', flags: {} },
    volumeFactor: 0.05,
    anchorTime: STARTED_AT,
    baseline: null,
    project: null,
    judgeModel: null,
    shard: null,
    evals: ids.map((name) => ({
      id: name,
      prompt: `What broke in ${name}?`,
      hashes: { eval: 'e1', scorer: 's1' },
      metadata: {
        suite: 'benchmark',
        stage: 'investigate',
        provider: 'none',
        product: ['shop'],
        topic: ['errors'],
        requires: [],
        criteria: [],
        ...spec.metadata?.(name),
      },
    })),
    experiments,
    trials: ids.flatMap((name) =>
      experiments.flatMap((arm) =>
        Array.from({ length: runs }, (_, run) => ({ eval: name, experiment: arm.name, run, seed: seed + run })),
      ),
    ),
    ...spec.manifest,
  };
}

function recordOf(key: TrialKey, outcome: boolean | Partial<TrialRecord>, hex: (label: string) => string): TrialRecord {
  const own: Partial<TrialRecord> = typeof outcome === 'boolean' ? { status: outcome ? 'passed' : 'failed' } : outcome;
  const { status = 'passed' } = own;
  const passed = status === 'passed';
  const scored = passed || status === 'failed';
  const call = { name: 'mcp__sql__query', input: { sql: 'SELECT 1' }, output: '[{"1":1}]' };
  return {
    schemaVersion: 1,
    ...key,
    status,
    reason: scored ? null : 'the provider was down',
    score: scored ? Number(passed) : null,
    checks: scored
      ? [{ name: 'the culprit is named', passed, expected: 'cart', found: passed ? 'cart' : 'search' }]
      : [],
    grade: scored
      ? { gradedAt: STARTED_AT, checkScore: Number(passed), toolErrorPenalty: 0, judge: null, adoption: null }
      : null,
    startedAt: STARTED_AT,
    stopReason: status === 'skipped' ? null : 'completed',
    usage: USAGE,
    retries: [],
    timings: { setupMs: 100, agentMs: 3000, scoringMs: 10, teardownMs: 10 },
    toolUse: { calls: 1, errors: 0, byServer: { sql: 1 } },
    skills: { available: [], loaded: [], selfInstalled: [] },
    sandbox: 'none',
    volumeFactor: 0.05,
    anchorTime: STARTED_AT,
    model: 'anthropic/test-model',
    cliVersion: '1.0.0',
    hashes: HASHES,
    prompt: `What broke in ${key.eval}?`,
    systemPrompt: 'File what you find.',
    answer: 'The cart.',
    transcript: [
      { type: 'reasoning', content: 'Look first.', at: START + 1100 },
      { type: 'tool_call', ...call, callId: hex('tool'), at: START + 1200, endedAt: START + 1450 },
      { type: 'message', role: 'assistant', content: own.answer ?? 'The cart.', at: START + 3000 },
    ],
    toolCalls: [
      {
        ...call,
        id: hex('tool'),
        startedAt: START + 1200,
        durationMs: 250,
        server: 'sql',
        isError: false,
        queries: [],
      },
    ],
    modelCalls: [
      {
        id: hex('model'),
        startedAt: START + 200,
        durationMs: 900,
        model: 'anthropic/test-model',
        status: 200,
        attempts: 1,
        usage: USAGE,
      },
    ],
    httpCalls: [],
    exitCode: 0,
    stderr: '',
    projectId: null,
    state: null,
    facts: null,
    chart: null,
    earlierGrades: [],
    trace: { traceId: hex('high') + hex('low'), spanId: hex('root') },
    ...own,
  };
}

function recordsOf(manifest: BatchManifest, { trial = () => true }: BatchSpec, withIds: boolean): TrialRecord[] {
  return manifest.trials.flatMap((key) => {
    const outcome = trial(key);
    return outcome === null
      ? []
      : recordOf(key, outcome, (label) => (withIds ? fingerprint([manifest.id, key, label]) : ''));
  });
}

/** The batch's results, without a folder. */
export function makeResults(spec: BatchSpec = {}): Results {
  const manifest = manifestOf(spec);
  return resultsOfBatch(manifest, recordsOf(manifest, spec, false), trialId);
}

/** Stores the batch under `out`, as `eval` does. */
export async function writeBatch(out: string, spec: BatchSpec = {}): Promise<Batch> {
  const manifest = manifestOf(spec);
  const batch = { dir: join(out, manifest.id), manifest };
  await saveManifest(batch);
  await new PQueue({ concurrency: 16 }).addAll(
    recordsOf(manifest, spec, true).map((record) => () => saveRecord(batch, record)),
  );
  return batch;
}

/** A grade that a judge had a part in. */
export function judged(score: number, model = 'anthropic/test-judge'): Partial<TrialRecord> {
  const criteria = [{ name: 'is clear', weight: 1, score, reason: 'It names the service.' }];
  return {
    score,
    grade: {
      gradedAt: STARTED_AT,
      checkScore: 1,
      toolErrorPenalty: 0,
      adoption: null,
      judge: { model, score, criteria, costUsd: 0.01 },
    },
  };
}
