import { noteOf } from '../summary/failures.ts';
import { figuresOf } from '../summary/figures.ts';
import { type Arm, type Cell, isScored } from '../summary/results.ts';
import type { Row, Snapshot, UnscoredRow } from './schema.ts';

/** Hookdeck Evals' readers take only these values, so a field with any other is left out of the row. */
const THEIRS = {
  suites: ['benchmark', 'no-skills', 'regression'],
  agents: ['ai-sdk', 'claude-code', 'codex', 'opencode'],
  providers: ['anthropic', 'openai', 'moonshotai'],
  efforts: ['minimal', 'low', 'medium', 'high', 'max'],
};

function displayOf({ agent, model, effort }: Arm): Row['experimentDisplay'] {
  const [modelProvider = '', ...id] = model?.replace(/^vercel\//, '').split('/') ?? [];
  if (agent === null || !THEIRS.agents.includes(agent) || !THEIRS.providers.includes(modelProvider)) return undefined;
  return { agent, modelProvider, modelId: id.join('/'), reasoningEffort: THEIRS.efforts.find((one) => one === effort) };
}

export const hasScore = (row: Row | UnscoredRow): row is Row => typeof row.passed === 'boolean';

/** A cell with no scored run gets no `passed`, since a reader would take an outage for a failure. */
export function rowOf(cell: Cell, arm: Arm): Row | UnscoredRow {
  const { skillsAvailable, runs, bestOf: _bestOf, ...fields } = cell;
  const selfInstalled = [...new Set(runs.flatMap((run) => run.selfInstalled))];
  const row: UnscoredRow = {
    ...fields,
    sourcePath: `${cell.experiment}/${cell.eval}.json`,
    experimentSuite: arm.suites.find((suite) => THEIRS.suites.includes(suite)),
    experimentDisplay: displayOf(arm),
    baseline: arm.kind === 'baseline',
    skills: {
      available: skillsAvailable,
      loaded: [...new Set(runs.flatMap((run) => run.skillsLoaded))],
      selfInstalled: selfInstalled.length > 0 ? selfInstalled : undefined,
    },
  };
  const shown = runs.find(({ status }) => status === 'failed') ?? runs.find(isScored);
  if (!shown) return { ...row, runs };

  const { scored, passRate, interval, meanScore, errors, costUsd, agentMs } = figuresOf([cell]);
  const checks = shown.checks
    .filter((check) => check.notRun === undefined)
    .map((check) => ({ name: check.name, passed: check.passed, notes: (!check.passed && noteOf(check)) || undefined }));
  const passed = shown.status === 'passed';
  return {
    ...row,
    passed,
    attempts: scored,
    passRate,
    interval,
    score: meanScore,
    errors,
    costUsd,
    agentMs,
    checks,
    runs,
  };
}

export function countsOf(rows: readonly Row[]): Snapshot['counts'] {
  const distinct = (read: (row: Row) => string | undefined): number =>
    new Set(rows.flatMap((row) => read(row) ?? [])).size;
  return {
    rows: rows.length,
    experiments: distinct((row) => row.experiment),
    evals: distinct((row) => row.eval),
    passed: rows.filter((row) => row.passed).length,
    runs: distinct((row) => row.runId),
    trials: rows.reduce((total, row) => total + (row.runs?.length ?? 1), 0),
  };
}

/** JSON with one row to a line: small, and a commit's diff shows which rows changed. */
export function snapshotText(snapshot: Snapshot): string {
  const members = Object.entries(snapshot).flatMap(([key, value]) => {
    if (value === undefined) return [];
    const lines = Array.isArray(value) ? value.map((item) => `\n    ${JSON.stringify(item)}`) : [];
    return `  "${key}": ${lines.length > 0 ? `[${lines.join(',')}\n  ]` : JSON.stringify(value)}`;
  });
  return `{\n${members.join(',\n')}\n}\n`;
}
