import type { Figures } from '../summary/figures.ts';
import { amount, decimal, dollars, duration, percent, rateRange, UNKNOWN } from '../summary/words.ts';
import type { Block } from './document.ts';

export type Labelled = readonly [label: string, figures: Figures];
type Column = readonly [heading: string, show: (figures: Figures) => string];

/** A column with nothing known in it is left out. */
function tableOf(corner: string, rows: readonly Labelled[], columns: readonly Column[]): Block[] {
  const filled = columns.filter(([, show]) => rows.some(([, figures]) => show(figures) !== UNKNOWN));
  if (filled.length === 0) return [];
  const head = [corner, ...filled.map(([heading]) => heading)];
  return [
    { type: 'table', head, rows: rows.map(([label, figures]) => [label, ...filled.map(([, show]) => show(figures))]) },
  ];
}

const ifAny = (count: number): string => (count > 0 ? String(count) : UNKNOWN);

const listed = (counts: Record<string, number>): string =>
  Object.entries(counts)
    .map(([name, count]) => `${name} ${amount(count)}`)
    .join(', ') || UNKNOWN;

export function outcomeTable(corner: string, rows: readonly Labelled[]): Block[] {
  const all = rows.map(([, figures]) => figures);
  const judges = [...new Set(all.flatMap(({ scores }) => scores.map(({ judge }) => judge)))];
  const scoreColumns = judges.map((judge): Column => {
    const unjudged = judges.length > 1 ? 'Unjudged score' : 'Score';
    const show = ({ scores }: Figures): string => decimal(scores.find((score) => score.judge === judge)?.mean ?? null);
    return [judge === null ? unjudged : `Score by ${judge}`, show];
  });
  const k = all.reduce((most, { passK }) => Math.max(most, passK.at(-1)?.k ?? 1), 1);
  const atK =
    (which: 'passAtK' | 'passHatK') =>
    ({ passK, evals }: Figures): string => {
      const entry = k > 1 ? passK.find((one) => one.k === k) : undefined;
      if (!entry) return UNKNOWN;
      return `${percent(entry[which])}${entry.evals < evals ? ` of ${entry.evals}` : ''}`;
    };
  return tableOf(corner, rows, [
    ['Passed', ({ passed, scored }) => `${passed}/${scored}`],
    ['Rate', ({ passRate }) => percent(passRate)],
    ['95% interval', ({ interval }) => rateRange(interval)],
    ['Errors', ({ errors }) => ifAny(errors)],
    ['Skipped', ({ skipped }) => ifAny(skipped)],
    ...scoreColumns,
    [`pass@${k}`, atK('passAtK')],
    [`pass^${k}`, atK('passHatK')],
  ]);
}

/** What the runs took. All but the cost are means of a scored run. */
export function effortTable(corner: string, rows: readonly Labelled[]): Block[] {
  return tableOf(corner, rows, [
    ['Tokens', ({ tokens }) => amount(tokens)],
    ['Total cost', ({ costUsd, unpriced }) => `${costUsd !== null && unpriced > 0 ? '≥' : ''}${dollars(costUsd)}`],
    ['Per pass', ({ costPerPassUsd }) => dollars(costPerPassUsd)],
    ['Judge cost', ({ judgeCostUsd }) => dollars(judgeCostUsd)],
    ['Retries', ({ retries }) => ifAny(retries)],
    ['Time', ({ agentMs }) => duration(agentMs)],
    ['Tool calls', ({ toolCalls }) => amount(toolCalls)],
    ['Tool errors', ({ toolErrors }) => amount(toolErrors)],
    ['Adoption', ({ adoption }) => percent(adoption)],
    ['Loaded a skill', ({ skillLoadRate }) => percent(skillLoadRate)],
    ['Stopped early', ({ stopReasons: { completed: _completed, ...early } }) => listed(early)],
  ]);
}

export function serverTable(corner: string, rows: readonly Labelled[]): Block[] {
  return tableOf(corner, rows, [['Calls by server', ({ callsByServer }) => listed(callsByServer)]]);
}

/** Such as "2/3, 1 error". */
export function tallyOf(figures: Figures | undefined): string {
  if (!figures) return UNKNOWN;
  const { passed, scored, errors, skipped } = figures;
  return [scored && `${passed}/${scored}`, errors && `${errors} err`, skipped && `${skipped} skip`]
    .filter(Boolean)
    .join(', ');
}
