import type { CheckResult, IncidentChart } from '../records/checks.ts';
import type { TranscriptPart } from '../records/transcript.ts';
import type { Variant } from './provider.ts';
import type { SandboxView } from './sandbox.ts';

/** A call that the agent made, to a tool or to the project's API. */
export interface ScorerToolCall {
  /** The tool's name, or `METHOD /path` for an API call. */
  endpoint: string;
  body: Record<string, unknown>;
  ts: number;
  name?: string;
  path?: string;
  command?: string;
  url?: string;
  loadedSkills?: string[];
  result?: unknown;
  error?: string;
}

/** What every scorer gets, whatever the provider. */
export interface ScoringContext extends Variant {
  projectId: string;
  acquiredAt: Date;
  toolCalls: ScorerToolCall[];
  transcript: TranscriptPart[];
  /** The agent's written answer. */
  agentReport: string;
  /** Still running, as the agent left it. Using it when re-grading a stored trial throws. */
  sandbox: SandboxView;
}

export interface ScorerResult {
  /** Alone, it is one check. Beside `checks`, it and every required check must hold. */
  passed?: boolean;
  checks?: CheckResult[];
  /** The truth for this seed, in a few sentences, which the judge compares with the written answer. */
  facts?: string;
  chart?: IncidentChart;
}

/** The default export of `EVAL.ts`. */
export type Scorer<Context extends object = object> = (
  ctx: ScoringContext & Context,
) => Promise<ScorerResult | CheckResult[]> | ScorerResult | CheckResult[];

/** One entry of `export const adoption` in `EVAL.ts`. It is reported beside the score and never enters it. */
export interface AdoptionCheck {
  name: string;
  /** Met when one call's input holds any of these, in any case and with `.` or `_` between words. */
  mentions: string[];
  /** That same input must also match this. */
  alsoMatches?: RegExp;
  weight?: number;
}
