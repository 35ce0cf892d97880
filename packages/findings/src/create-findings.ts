import { z } from 'zod';
import type { ToolServer } from '#core';
import { type Finding, findingSchema } from './finding.ts';
import { FINDINGS_PATH, findingRoutes } from './finding-routes.ts';
import { FindingStore } from './finding-store.ts';
import { findingTools } from './finding-tools.ts';

/** Everything a provider needs in order to let its agents file findings. */
export interface Findings {
  list(): Finding[];
  /** Offer it under the name `findings`. */
  toolServer: ToolServer;
  /** Answers `/findings`, and returns undefined for other paths. The provider decides who may call it. */
  routes(request: Request): Promise<Response | undefined>;
  /** The variable that the briefing names. */
  variables(origin: string): Record<string, string>;
  briefing: string;
}

const BRIEFING =
  'When you are asked to investigate, report or answer a question, your conclusion counts only once it is filed. File ' +
  'it with the file_finding tool, or POST the same JSON to $FINDINGS_URL ($FINDINGS_URL/schema describes it). File one ' +
  'finding for each separate thing you found, with every field that applies. Never file alternative guesses: correct ' +
  'or withdraw a finding that you no longer stand by. Then give your answer in words as well.';

/** One trial's findings: empty, or restored from an earlier `list()`. */
export function createFindings(restored: unknown = []): Findings {
  const store = new FindingStore(z.array(findingSchema).parse(restored));
  return {
    list: () => store.list(),
    toolServer: findingTools(store),
    routes: (request) => findingRoutes(store, request),
    variables: (origin) => ({ FINDINGS_URL: origin + FINDINGS_PATH }),
    briefing: BRIEFING,
  };
}
