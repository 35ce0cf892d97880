import type { Interval } from '../statistics/moments.ts';
import type { Difference, Metric } from './deltas.ts';
import type { Arm, Origin } from './results.ts';

export const UNKNOWN = '–';

const whole = new Intl.NumberFormat('en-US');
const compact = new Intl.NumberFormat('en-US', { notation: 'compact', maximumSignificantDigits: 3 });
const rough = new Intl.NumberFormat('en-US', { maximumSignificantDigits: 2 });

export const counted = (count: number, noun: string): string =>
  `${whole.format(count)} ${noun}${count === 1 ? '' : 's'}`;

const orUnknown =
  (show: (value: number) => string) =>
  (value: number | null): string =>
    value === null ? UNKNOWN : show(value);

/** Only a whole rate is shown as 0% or 100%. */
export const percent = orUnknown((rate) => {
  const rounded = Math.round(rate * 100);
  if (rounded === 100 && rate < 1 - 1e-9) return '>99%';
  return rounded === 0 && rate > 1e-9 ? '<1%' : `${rounded}%`;
});
export const decimal = orUnknown((value) => value.toFixed(2));
export const amount = orUnknown((value) => compact.format(value));
export const dollars = orUnknown((usd) => `$${usd.toFixed(usd > 0 && usd < 0.1 ? 4 : 2)}`);
export const duration = orUnknown((ms) => {
  if (ms < 1000) return `${Math.round(ms)}ms`;
  return ms < 120_000 ? `${(ms / 1000).toFixed(1)}s` : `${(ms / 60_000).toFixed(1)}min`;
});

export const rateRange = (interval: Interval | null): string =>
  interval ? `${Math.round(interval[0] * 100)}–${Math.round(interval[1] * 100)}%` : UNKNOWN;

/** An experiment's name as it is shown, so that a script is never taken for a model. */
export const labelOf = ({ name, kind, label }: Pick<Arm, 'name' | 'kind' | 'label'>): string => {
  const remarks = [label, kind === 'baseline' && 'baseline'].filter(Boolean);
  return remarks.length > 0 ? `${name} (${remarks.join(', ')})` : name;
};

const points = (value: number): string => (value * 100).toFixed(value > 0 && value < 0.01 ? 1 : 0);

const METRICS: Record<Metric, { name: string; show(size: number): string; unit?: string }> = {
  passRate: { name: 'pass rate', show: points, unit: ' points' },
  score: { name: 'score', show: decimal },
  tokens: { name: 'tokens', show: amount },
  costUsd: { name: 'cost', show: dollars },
  toolCalls: { name: 'tool calls', show: amount },
  agentMs: { name: 'time', show: duration },
};

export function metricName({ metric, judge }: Pick<Difference, 'metric' | 'judge'>): string {
  return judge === null ? METRICS[metric].name : `score by ${judge}`;
}

function signed(metric: Metric, value: number): string {
  return `${value > 0 ? '+' : ''}${value < 0 ? '−' : ''}${METRICS[metric].show(Math.abs(value))}`;
}

/** Such as "+13 points" or "−$0.40, 40% less". */
export function changeInWords({ metric, delta, before }: Difference): string {
  const change = `${signed(metric, delta)}${METRICS[metric].unit ?? ''}`;
  if (metric === 'passRate' || metric === 'score' || before === 0 || delta === 0) return change;
  return `${change}, ${percent(Math.abs(delta) / before)} ${delta < 0 ? 'less' : 'more'}`;
}

export function intervalInWords({ metric, interval }: Difference): string {
  return interval ? interval.map((end) => signed(metric, end)).join(' to ') : 'one pair gives no interval';
}

/** "helps", "hurts", or "not distinguishable" with what would settle it. */
export function verdictInWords({ metric, verdict, settle, delta, evals }: Difference): string {
  if (!settle) return verdict;
  const more = (count: number | null, noun: string, tail = ''): string[] =>
    count === null ? [] : [`${rough.format(count)} more ${noun}${count === 1 ? '' : 's'}${tail}`];
  const ways = [...more(settle.moreRuns, 'run', evals > 1 ? ' of each eval' : ''), ...more(settle.moreEvals, 'eval')];
  if (ways.length === 0) return 'not distinguishable, at any practical number of runs';
  const { show, unit = '' } = METRICS[metric];
  const aim =
    settle.difference > Math.abs(delta) ? `show a difference of ${show(settle.difference)}${unit}` : 'settle it';
  return `not distinguishable; about ${ways.join(' or ')} would ${aim}`;
}

const MOST_NAMED = 5;

/** A line for each record that cannot be read. */
export function unreadableInWords({ unreadable = [] }: Origin): string[] {
  const named = unreadable.slice(0, MOST_NAMED).map(({ reason }) => `One trial counts as an error, since ${reason}.`);
  const more = unreadable.length - named.length;
  return more > 0 ? [...named, `So do ${more} more, which \`drillbench runs <batch>\` lists.`] : named;
}
