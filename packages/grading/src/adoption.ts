import { unescape as decodePercents } from 'node:querystring';
import type { AdoptionCheck, Grade, TrialRecord } from '#core';

/** How much of one call's input is searched. */
const MAX_INPUT_CHARS = 20_000;

const fold = (text: string): string => text.toLowerCase().replaceAll('.', '_');

/** Keys and values without JSON's escapes, which would hide a line end or a quote from a pattern. */
function textOf(value: unknown): string {
  if (typeof value !== 'object' || value === null) return String(value);
  if (Array.isArray(value)) return value.map(textOf).join('\n');
  return Object.entries(value)
    .map(([key, inner]) => `${key}: ${textOf(inner)}`)
    .join('\n');
}

/** Which of the eval's adoption checks the agent's calls meet. Tool names, outputs and the prompt never count. */
export function adoptionOf(
  record: Pick<TrialRecord, 'toolCalls' | 'httpCalls'>,
  checks: readonly AdoptionCheck[],
): Grade['adoption'] {
  const total = checks.reduce((sum, check) => sum + (check.weight ?? 1), 0);
  if (total === 0) return null;
  const inputs = [
    ...record.toolCalls.map((call) => textOf(call.input)),
    ...record.httpCalls
      .filter((call) => call.target === 'project')
      .map((call) => `${decodePercents(call.url.replaceAll('+', ' '))}\n${call.body ?? ''}`),
  ].map((input) => input.slice(0, MAX_INPUT_CHARS));
  const isMet = ({ mentions, alsoMatches }: AdoptionCheck): boolean =>
    inputs.some(
      (input) =>
        mentions.some((term) => fold(input).includes(fold(term))) && (!alsoMatches || input.search(alsoMatches) >= 0),
    );
  const met = checks.filter(isMet);
  return {
    score: met.reduce((sum, check) => sum + (check.weight ?? 1), 0) / total,
    checks: checks.map((check) => ({ name: check.name, met: met.includes(check) })),
  };
}
