import type { AgentReport, Bundle } from '../contracts/agent.ts';
import type { HttpCall } from '../records/calls.ts';
import type { TrialRecord } from '../records/trial-record.ts';

/** A skill file, a published index of skills, or a repository named for them. A docs page about skills is not one. */
export const SKILL_URL =
  /\/SKILL\.md\b|\/\.well-known\/(?:agent-)?skills\b|[-/]skills\.git\b|(?:github|gitlab)\w*\.com\/[^/]+\/[\w.-]*skills\b/i;

/** Whether a request got an answer from the web. */
export const fromWeb = ({ target, status }: HttpCall): boolean => target === 'web' && status < 400;

/** What a trial had, opened and fetched, from each account of it and from the fetches that the gateway could read. */
export function skillRecord(
  available: Bundle[],
  accounts: (Pick<AgentReport, 'skillsLoaded' | 'skillsFetched'> | undefined)[],
  httpCalls: HttpCall[],
): TrialRecord['skills'] {
  const fetched = httpCalls.filter((call) => fromWeb(call) && SKILL_URL.test(call.url));
  return {
    available: available.map(({ name }) => name),
    loaded: [...new Set(accounts.flatMap((account) => account?.skillsLoaded ?? []))],
    selfInstalled: [
      ...new Set([...accounts.flatMap((account) => account?.skillsFetched ?? []), ...fetched.map(({ url }) => url)]),
    ],
  };
}
