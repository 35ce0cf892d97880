import { CalendarClock } from 'lucide-react';
import { day, distinct, moment } from '../data/format.ts';
import { type Cell, counted, type Results } from '../data/reports.ts';
import type { Source } from '../data/source.ts';
import { href } from '../shell/route.ts';
import type { Crumb } from '../ui/layout.tsx';

const MOST_NAMED = 3;

function listed(ids: string[], noun: string, plural: string): string {
  return ids.length > MOST_NAMED ? `${ids.length} ${plural}` : `${ids.length > 1 ? plural : noun} ${ids.join(', ')}`;
}

/** When some cells ran, and in which job. A snapshot may carry rows from earlier runs, so they speak for themselves. */
export function whenAndWhere(cells: readonly Cell[]): string {
  const times = cells.flatMap((cell) => cell.ranAt ?? []).sort();
  const days = distinct([times[0], times.at(-1)].map((time) => time && day(time)));
  const runs = distinct(cells.map((cell) => cell.runId));
  const batches = distinct(cells.map((cell) => (cell.runId ? null : cell.batch)));
  const isPartial = cells.some((cell) => !cell.runId && !cell.batch);
  return [
    days.length > 0 && `Ran ${days.join(' to ')}`,
    runs.length > 0 && `${listed(runs, 'run ID', 'run IDs')}${isPartial ? ' and others' : ''}`,
    batches.length > 0 && listed(batches, 'batch', 'batches'),
  ]
    .filter(Boolean)
    .join(' · ');
}

export function Provenance({ results, cells = results.cells }: { results: Results; cells?: readonly Cell[] }) {
  const { kind, date, runId } = results.origin;
  const byRun = runId && !cells.some((cell) => cell.runId === runId) ? ` by run ID ${runId}` : '';
  const parts = [whenAndWhere(cells), kind === 'snapshot' && `published ${moment(date)}${byRun}`];
  return (
    <p className="provenance">
      <CalendarClock />
      <span>{parts.filter(Boolean).join(' · ') || `Started ${moment(date)}, ${counted(0, 'trial')} so far`}</span>
    </p>
  );
}

/** The way from a source's own page down to an eval and its cell. */
export function crumbsOf({ base, results: { origin } }: Source, ...path: string[]): Crumb[] {
  const home = origin.kind === 'batch' ? origin.id : `Snapshot of ${day(origin.date)}`;
  return [
    [base.length > 0 ? home : 'Leaderboard', href(base)],
    ...path.map((label, i): Crumb => [i === 0 ? 'Evals' : label, href([...base, ...path.slice(0, i + 1)])]),
  ];
}
