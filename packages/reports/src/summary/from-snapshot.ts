import type { Row, Snapshot, UnscoredRow } from '../snapshots/schema.ts';
import { type Arm, armSchema, type Cell, groupBy, type Results, type Run } from './results.ts';

const TWIN_SUFFIX = '-no-skills';

/** A Hookdeck Evals row is one run, with no figures beyond its checks. */
function onlyRun(row: Row): Run {
  return {
    id: null,
    run: 0,
    seed: null,
    startedAt: row.ranAt ?? null,
    reason: null,
    stopReason: null,
    status: row.passed ? 'passed' : 'failed',
    score: null,
    judge: null,
    checks: row.checks ?? [],
    criteria: [],
    adoption: null,
    inputTokens: null,
    outputTokens: null,
    cachedInputTokens: null,
    costUsd: null,
    retryCostsUsd: [],
    judgeCostUsd: null,
    agentMs: null,
    toolCalls: null,
    toolErrors: null,
    callsByServer: {},
    skillsLoaded: row.skills?.loaded ?? [],
    selfInstalled: row.skills?.selfInstalled ?? [],
  };
}

function cellOf(row: UnscoredRow, runs: Run[], bestOf?: number): Cell {
  const { experiment, suite, stage, provider, gatedBy, prompt, ranAt, runId, batch, fingerprints } = row;
  return {
    eval: row.eval,
    experiment,
    suite,
    stage,
    provider,
    gatedBy,
    prompt,
    ranAt,
    runId,
    batch,
    fingerprints,
    product: row.product ?? [],
    topic: row.topic ?? [],
    skillsAvailable: row.skills?.available ?? [],
    bestOf,
    runs,
  };
}

function inferArm(name: string, rows: UnscoredRow[]): Arm {
  const display = rows.find((row) => row.experimentDisplay)?.experimentDisplay;
  return {
    name,
    description: null,
    kind: rows.some((row) => row.baseline) ? 'baseline' : 'model',
    suites: [...new Set(rows.flatMap((row) => row.experimentSuite ?? []))],
    agent: display?.agent ?? null,
    cliVersion: null,
    model: display ? `${display.modelProvider}/${display.modelId}` : null,
    effort: display?.reasoningEffort ?? null,
    twinOf: name.endsWith(TWIN_SUFFIX) ? name.slice(0, -TWIN_SUFFIX.length) : null,
    axes: {},
    skills: [...new Set(rows.flatMap((row) => row.skills?.available ?? []))],
    plugins: [],
    mcpServers: null,
    allowHosts: [],
    allowWeb: null,
  };
}

/** A snapshot, ours or Hookdeck Evals', as results. */
export function resultsOfSnapshot(snapshot: Snapshot): Results {
  const unscored = snapshot.unscored ?? [];
  const rowsByArm = groupBy([...snapshot.results, ...unscored], (row) => [row.experiment]);
  const stated = (snapshot.experiments ?? []).filter(({ name }) => rowsByArm.has(name));
  const inferred = [...rowsByArm].filter(([name]) => !stated.some((arm) => arm.name === name));
  const { publishedAt, runId = null } = snapshot;
  return {
    origin: { kind: 'snapshot', id: publishedAt, date: publishedAt || null, runId, pending: 0 },
    baseline: snapshot.baseline ?? null,
    arms: [...stated.map((arm) => armSchema.parse(arm)), ...inferred.map(([name, rows]) => inferArm(name, rows))],
    cells: [
      ...snapshot.results.map((row) =>
        row.runs
          ? cellOf(row, row.runs)
          : cellOf(row, [onlyRun(row)], (row.attempts ?? 1) > 1 ? row.attempts : undefined),
      ),
      ...unscored.map((row) => cellOf(row, row.runs ?? [])),
    ],
  };
}
