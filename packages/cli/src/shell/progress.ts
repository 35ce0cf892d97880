import { createLogUpdate } from 'log-update';
import { type TrialKey, type TrialStatus, type TrialSummary, trialId } from '#core';
import { note, onBeforeWrite, plain } from './output.ts';

const REDRAW_MS = 120;
const MOST_SHOWN = 8;
const BAR_WIDTH = 24;

export interface Progress extends Disposable {
  started(trial: TrialKey): void;
  ended(record: TrialSummary): void;
}

const seconds = (ms: number): string => `${(ms / 1000).toFixed(1)} s`;

/** A live display on a terminal, and one plain line per trial elsewhere. Errors always get a line. */
export function showProgress(total: number, { live, quiet = false }: { live: boolean; quiet?: boolean }): Progress {
  const running = new Map<string, number>();
  const tally: Record<TrialStatus | 'ran', number> = { passed: 0, failed: 0, ran: 0, error: 0, skipped: 0 };
  const start = performance.now();
  let done = 0;

  const draw = live && process.stderr.isTTY ? createLogUpdate(process.stderr, { showCursor: true }) : undefined;
  const frame = (): string => {
    const filled = Math.round((done / Math.max(total, 1)) * BAR_WIDTH);
    const counts = Object.entries(tally).flatMap(([status, n]) => (n > 0 ? [`${n} ${status}`] : []));
    const head = `${'█'.repeat(filled)}${'░'.repeat(BAR_WIDTH - filled)} ${done}/${total}  ${counts.join(', ')}  ${seconds(performance.now() - start)}`;
    const lines = [...running]
      .slice(0, MOST_SHOWN)
      .map(([id, since]) => `  ${id}  ${seconds(performance.now() - since)}`);
    return plain([head, ...lines].join('\n'));
  };
  const timer = draw && setInterval(() => draw(frame()), REDRAW_MS);
  onBeforeWrite(() => draw?.clear());

  return {
    started: (trial) => void running.set(trialId(trial), performance.now()),
    ended(record) {
      const id = trialId(record);
      const took = seconds(performance.now() - (running.get(id) ?? performance.now()));
      running.delete(id);
      // A trial with only a rubric is stored as skipped until the judge has read it.
      const awaitsJudge = record.status === 'skipped' && record.grade !== null;
      const status = awaitsJudge ? 'ran' : record.status;
      tally[status]++;
      done++;
      if ((draw || quiet) && record.status !== 'error') return;
      const reason = status === 'passed' || awaitsJudge || record.reason === null ? '' : `: ${record.reason}`;
      note(`[${done}/${total}] ${status.padEnd(7)} ${id} (${took})${reason}`);
    },
    [Symbol.dispose]() {
      clearInterval(timer);
      draw?.clear();
      onBeforeWrite(() => {});
    },
  };
}
