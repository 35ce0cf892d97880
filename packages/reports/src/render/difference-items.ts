import type { Difference } from '../summary/deltas.ts';
import type { LeftOut } from '../summary/pairs.ts';
import { changeInWords, counted, intervalInWords, metricName, verdictInWords } from '../summary/words.ts';
import type { Item } from './document.ts';

export const INTERVALS_NOTE =
  'Differences are paired by eval and seed. Their intervals are widened so that all hold together at 95%.';

export function differenceInWords(difference: Difference): string {
  const size = `${changeInWords(difference)} (${intervalInWords(difference)})`;
  return `${metricName(difference)} ${size}: ${verdictInWords(difference)}`;
}

/** In brief, the lesser metrics that show nothing share one line. */
export function differenceItems(differences: readonly Difference[], brief: boolean): Item[] {
  const quiet = differences.filter(({ metric, verdict }) => brief && metric !== 'passRate' && verdict === 'unclear');
  const lines = differences.filter((difference) => !quiet.includes(difference)).map(differenceInWords);
  if (quiet.length > 0) lines.push(`${quiet.map(metricName).join(', ')}: not distinguishable`);
  return lines.map((text) => ({ text }));
}

export function leftOutItems({ incomplete, selfInstalled, changed }: LeftOut): Item[] {
  const parts = [
    incomplete > 0 && `${counted(incomplete, 'run')} without a scored partner`,
    selfInstalled > 0 && `${counted(selfInstalled, 'pair')} in which the no-skills run fetched a skill`,
    changed > 0 && `${counted(changed, 'pair')} whose eval, scorer, volume or judge differ`,
  ].filter(Boolean);
  return parts.length > 0 ? [{ text: `left out: ${parts.join('; ')}` }] : [];
}
