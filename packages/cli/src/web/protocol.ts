/** What the command writes into the page, so that one build serves every company and both readers. */
export interface SiteSettings {
  title: string;
  /** A data URL. */
  logo: string | null;
  /** Markdown. */
  method: string | null;
  /** Null on a static host, which has no batches. */
  viewer: { hasSnapshot: boolean; command: string } | null;
}

export interface BatchStatus {
  state: 'running' | 'finished' | 'unfinished';
  /** It changes whenever a record or the plan does. */
  version: string;
}

export type BatchListing =
  | (BatchStatus & { id: string; createdAt: string; experiments: string[]; evals: number; trials: number })
  | { id: string; problem: string };
