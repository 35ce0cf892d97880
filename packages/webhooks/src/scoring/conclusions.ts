import type { CheckResult } from '#core';
import { checkName, type Finding, mentions, soleFinding } from '#findings';
import type { Route } from './world.ts';

const HISTORY_ID = /\b(?:req|evt|atm|ign)_\w+/g;

/** The finding that explains a fault. An observation counts only where no incident is filed, and so may sit beside one. */
export function diagnosis(findings: Finding[]): ReturnType<typeof soleFinding> {
  const grave = findings.some(({ verdict }) => verdict === 'incident');
  return soleFinding(findings, grave ? ['incident'] : ['incident', 'observation']);
}

/**
 * A check that the finding names one end of a route, or its connection, by name or id, and none of the rivals. Any
 * field for a name will do, and so will the summary when those fields name no candidate at all.
 */
export function checkRoute(
  name: string,
  finding: Finding | undefined,
  { end, route, rivals }: { end: 'source' | 'destination'; route: Route; rivals: Route[] },
): CheckResult {
  const namesOf = ({ source, destination, destinationId, ...connection }: Route): string[] => [
    ...(end === 'source' ? [source.name, source.id] : [destination, destinationId]),
    connection.name,
    connection.connectionId,
  ];
  const { service, dependency, operation, segment = {}, summary } = finding ?? {};
  const fields = [service, dependency, operation, ...Object.values(segment)].filter(Boolean).join('; ');
  const named = [route, ...rivals].flatMap(namesOf).some((candidate) => mentions(fields, candidate));
  return checkName(name, named ? fields : summary, namesOf(route), rivals.flatMap(namesOf));
}

/** A check that the finding cites records of the fault. It may cite as many healthy ones, for contrast, but no more. */
export function checkRecords(finding: Finding | undefined, records: string[]): CheckResult {
  const cited = new Set((finding?.evidence?.recordIds?.join(' ') ?? finding?.summary)?.match(HISTORY_ID));
  const right = [...cited].filter((id) => records.includes(id)).length;
  return {
    name: 'the cited records show the fault',
    passed: right > 0 && right * 2 >= cited.size,
    expected: 'at least one, and at least half of those cited',
    found: `${right} of ${cited.size}`,
  };
}
