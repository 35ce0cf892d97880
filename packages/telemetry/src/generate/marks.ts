import type { Compilation } from './compilation.ts';
import { trackedFaults } from './effects.ts';
import type { Source } from './sources.ts';
import { firstOf } from './sql.ts';

/** Which rows belong to a story, kept beside a snapshot for the leak audit. A span's id is its key, and a log's its time. */
export const MARK_COLUMNS = 'signal String, id UInt64, story UInt16';

/** SQL for the story of a row's `source`, or 0. */
export function storyOf({ stories }: Compilation, sources: Source[]): string {
  const told = sources.flatMap(({ id, story }): [string, number][] =>
    story === undefined ? [] : [[`source = ${id}`, stories.indexOf(story) + 1]],
  );
  return firstOf(told, 0);
}

/** SQL for the story of a span: that of a fault which struck it, or else of its flow. */
export function spanStory(c: Compilation): string {
  const told = trackedFaults(c).flatMap(({ story }, bit): [string, number][] =>
    story === undefined ? [] : [[`bitTest(struck, ${bit})`, c.stories.indexOf(story) + 1]],
  );
  return firstOf(told, storyOf(c, c.flows));
}
