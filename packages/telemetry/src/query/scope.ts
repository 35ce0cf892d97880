import { applyRules, type DropRuleInput } from './drop-rule.ts';
import { fragment } from './fragment.ts';
import type { Source, SourceId } from './sources.ts';
import type { TimeRange } from './time-range.ts';

/** The data that a query sees. */
export interface Scope {
  range: TimeRange;
  /** SQL conditions from a dashboard's filters. */
  narrowing?: { sourceId: SourceId; sql: string }[];
  /** See the data as it would have been stored under these rules. */
  rules?: readonly DropRuleInput[];
}

/** A statement, and what its columns are called when that differs from the engine's names. */
export interface Built {
  sql: string;
  columns?: string[];
}

export function relation(source: Source, scope: Scope): string {
  return applyRules(source, scope.rules ?? []);
}

export function narrowed(sourceId: SourceId | undefined, scope: Scope): string {
  const own = (scope.narrowing ?? []).filter((filter) => filter.sourceId === sourceId);
  return own.map(({ sql }) => `(${fragment(sql, 'a dashboard filter')})`).join(' AND ') || '1';
}
