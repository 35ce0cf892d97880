import { ConfigError } from '#core';

/** Builds something from each entry of a table, and reports every bad entry at once. */
export function eachEntry<Entry, Built>(
  table: Record<string, Entry>,
  build: (name: string, entry: Entry) => Built,
): Built[] {
  const problems: string[] = [];
  const built = Object.entries(table).flatMap(([name, entry]) => {
    try {
      return [build(name, entry)];
    } catch (error) {
      if (!(error instanceof ConfigError)) throw error;
      problems.push(...error.problems);
      return [];
    }
  });
  if (problems.length > 0) throw new ConfigError(problems);
  return built;
}
