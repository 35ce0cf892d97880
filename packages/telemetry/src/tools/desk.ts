import type { Database } from '../engine/database.ts';
import type { Scope } from '../query/scope.ts';
import { rangeOf, type TimeRange } from '../query/time-range.ts';
import type { Workspace } from '../workspace/workspace.ts';

/** What one trial's tools work with. */
export interface Desk {
  database: Database;
  /** All the data there is. Its end is now. */
  window: TimeRange;
  workspace: Workspace;
}

export function scopeOf(desk: Desk, asked: { startTime?: string; endTime?: string }): Scope {
  return { range: rangeOf(asked, desk.window) };
}
