import type { BatchManifest, ShownSummary, TrialSummary } from '#core';
import { armSchema, type Cell, cellKey, type Fingerprints, groupBy, type Results, type Run } from './results.ts';

/** One model at two efforts is two judges, whose scores are not on one scale. */
function judgeOf({ grade }: TrialSummary): string | null {
  if (!grade?.judge || grade.judge.score === null) return null;
  const { model, effort } = grade.judge;
  return effort ? `${model} at ${effort} effort` : model;
}

function runOf(trial: TrialSummary, id: string): Run {
  const { usage, grade, toolUse } = trial;
  const ran = trial.stopReason !== null;
  return {
    id,
    run: trial.run,
    seed: trial.seed,
    startedAt: trial.startedAt,
    status: trial.status,
    reason: trial.reason,
    score: trial.score,
    judge: judgeOf(trial),
    checks: trial.checks.map(({ weight: _weight, guard: _guard, ...check }) => check),
    criteria: grade?.judge?.criteria.map(({ name, score }) => ({ name, score })) ?? [],
    adoption: grade?.adoption ?? null,
    stopReason: trial.stopReason,
    inputTokens: usage.inputTokens,
    outputTokens: usage.outputTokens,
    cachedInputTokens: usage.cachedInputTokens,
    costUsd: usage.costUsd,
    retryCostsUsd: trial.retries.map((retry) => retry.costUsd),
    judgeCostUsd: grade?.judge?.costUsd ?? null,
    agentMs: trial.timings.agentMs,
    toolCalls: ran ? toolUse.calls : null,
    toolErrors: ran ? toolUse.errors : null,
    callsByServer: toolUse.byServer,
    skillsLoaded: trial.skills.loaded,
    selfInstalled: trial.skills.selfInstalled,
  };
}

/** A cell that was partly graded again lists both values, and so matches neither. */
function fingerprintsOf(trials: TrialSummary[]): Fingerprints {
  const scored = trials.filter(({ status }) => status === 'passed' || status === 'failed');
  const distinct = (read: (trial: TrialSummary) => string | null): string =>
    [...new Set((scored.length > 0 ? scored : trials).flatMap((trial) => read(trial) ?? []))].sort().join('+');
  return {
    eval: distinct((trial) => trial.hashes.eval),
    scorer: distinct((trial) => trial.hashes.scorer),
    volume: distinct((trial) => String(trial.volumeFactor)),
    judge: distinct(judgeOf),
    skills: distinct((trial) => trial.hashes.skills),
    experiment: distinct((trial) => trial.hashes.experiment),
  };
}

/** A batch's summaries as results. `idOf` is core's `trialId`, passed in so that this file needs nothing of Node's. */
export function resultsOfBatch(
  manifest: BatchManifest,
  trials: readonly ShownSummary[],
  idOf: (trial: TrialSummary) => string,
): Results {
  const byCell = groupBy(trials, (trial) => [cellKey(trial)]);
  const cells = manifest.evals.flatMap(({ id, prompt, metadata }) =>
    manifest.experiments.flatMap(({ name }): Cell[] => {
      const own = byCell.get(cellKey({ eval: id, experiment: name }));
      if (!own) return [];
      const { suite, stage, provider, product, topic, gatedBy } = metadata;
      return [
        {
          eval: id,
          experiment: name,
          suite,
          stage,
          provider,
          product,
          topic,
          gatedBy,
          prompt,
          ranAt: own.map((trial) => trial.startedAt).sort()[0],
          batch: manifest.id,
          fingerprints: fingerprintsOf(own.filter(({ unreadable }) => !unreadable)),
          skillsAvailable: [...new Set(own.flatMap((trial) => trial.skills.available))],
          runs: own.map((trial) => runOf(trial, idOf(trial))),
        },
      ];
    }),
  );
  const pending = manifest.trials.length - trials.length;
  const unreadable = trials.flatMap((trial) =>
    trial.unreadable ? { id: idOf(trial), reason: trial.reason ?? '' } : [],
  );
  return {
    origin: {
      kind: 'batch',
      id: manifest.id,
      date: manifest.createdAt,
      runId: null,
      pending,
      ...(unreadable.length > 0 && { unreadable }),
    },
    baseline: manifest.baseline,
    arms: manifest.experiments.map((experiment) => armSchema.parse(experiment)),
    cells,
  };
}
