import { type Cell, groupBy, isScored, type Run } from './results.ts';

const MOST_EXAMPLES = 3;

/** Where to read a trial: its name in a batch, or its published record. */
export type TrialLink = Pick<Run, 'id' | 'run' | 'transcript'>;

export const linksTo = (runs: readonly Run[]): TrialLink[] =>
  runs.slice(0, MOST_EXAMPLES).map(({ id, run, transcript }) => ({ id, run, transcript }));

export interface FailingCheck {
  eval: string;
  experiment: string;
  name: string;
  failed: number;
  tried: number;
  /** What the first failure expected and found. */
  note: string | null;
  trials: TrialLink[];
}

export function noteOf(check: Run['checks'][number]): string | null {
  const parts = [
    check.expected && `expected ${check.expected}`,
    check.found && `found ${check.found}`,
    check.notes,
    check.judgeNotes,
  ];
  return parts.filter(Boolean).join('; ') || null;
}

/** Every check that failed, the most frequent first. */
export function failingChecks(cells: readonly Cell[]): FailingCheck[] {
  return cells
    .flatMap((cell) => {
      const outcomes = cell.runs
        .filter(isScored)
        .flatMap((run) => run.checks.filter((check) => check.notRun === undefined).map((check) => ({ run, check })));
      return [...groupBy(outcomes, ({ check }) => [check.name])].flatMap(([name, tries]) => {
        const failures = tries.filter(({ check }) => !check.passed);
        if (!failures[0]) return [];
        return {
          eval: cell.eval,
          experiment: cell.experiment,
          name,
          failed: failures.length,
          tried: tries.length,
          note: noteOf(failures[0].check),
          trials: linksTo(failures.map(({ run }) => run)),
        };
      });
    })
    .sort((a, b) => b.failed - a.failed);
}

/** Trials that ended the same way without being scored. */
export interface Unscored {
  status: Run['status'];
  reason: string;
  count: number;
  trials: TrialLink[];
}

export function unscoredTrials(cells: readonly Cell[]): Unscored[] {
  const runs = cells.flatMap((cell) => cell.runs);
  return (['error', 'skipped'] as const).flatMap((status) =>
    [...groupBy(runs, (run) => (run.status === status ? [run.reason ?? 'no reason was recorded'] : []))]
      .map(([reason, same]) => ({ status, reason, count: same.length, trials: linksTo(same) }))
      .sort((a, b) => b.count - a.count),
  );
}
