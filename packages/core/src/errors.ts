/** Something the user wrote or passed is wrong. Each problem names the file, the field and the remedy. Exit code 2. */
export class ConfigError extends Error {
  readonly problems: readonly string[];

  constructor(problems: string | readonly string[]) {
    const list = typeof problems === 'string' ? [problems] : [...new Set(problems)];
    super(list.join('\n'));
    this.name = 'ConfigError';
    this.problems = list;
  }
}

/** The text of anything that was thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Whether a failed system call carries this code, such as `ENOENT`. */
export function hasCode(error: unknown, code: string): boolean {
  return error instanceof Error && 'code' in error && error.code === code;
}

/** Waits for every task, so that one run reports all bad files at once instead of the first. */
export async function allOrProblems<T>(tasks: Iterable<Promise<T>>): Promise<T[]> {
  const values: T[] = [];
  const problems: string[] = [];
  for (const outcome of await Promise.allSettled(tasks)) {
    if (outcome.status === 'fulfilled') values.push(outcome.value);
    else if (outcome.reason instanceof ConfigError) problems.push(...outcome.reason.problems);
    else throw outcome.reason;
  }
  if (problems.length > 0) throw new ConfigError(problems);
  return values;
}
