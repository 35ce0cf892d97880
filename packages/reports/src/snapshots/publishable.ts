import { type Batch, ConfigError, shownPath } from '#core';
import { filterResults, groupBy, isScored, type Results } from '../summary/results.ts';
import { counted } from '../summary/words.ts';

/** The share of an experiment's trials that may be errors. Past it, what is left is no fair sample. */
const MOST_ERRORS = 0.1;

/** The benchmark suite's part of a finished batch. Anything that would mislead is refused. */
export function publishable(batch: Batch, all: Results): Results {
  const refusal = (why: string): ConfigError => new ConfigError(`${shownPath(batch.dir)}: ${why}`);
  const { shard, finishedAt } = batch.manifest;
  if (shard && shard.count > 1) {
    throw refusal(`is one of ${shard.count} shards; join them with \`drillbench merge\` and export that batch`);
  }
  if (all.origin.pending > 0 || finishedAt === null) {
    const left = all.origin.pending > 0 ? `, with ${counted(all.origin.pending, 'trial')} to go` : '';
    throw refusal(`is unfinished${left}; finish it with \`drillbench eval --resume\``);
  }

  const results = filterResults(all, (cell) => cell.suite === 'benchmark');
  if (!results.cells.some((cell) => cell.runs.some(isScored))) {
    throw refusal(
      'has no scored trial in the benchmark suite, the only one published; run `drillbench eval --suite benchmark`',
    );
  }
  for (const [name, cells] of groupBy(results.cells, (cell) => [cell.experiment])) {
    const tried = cells.flatMap((cell) => cell.runs).filter(({ status }) => status !== 'skipped');
    const errors = tried.filter(({ status }) => status === 'error').length;
    if (errors > tried.length * MOST_ERRORS) {
      const share = `${errors} of the ${tried.length} trials of ${name} are errors, more than ${MOST_ERRORS * 100}%`;
      throw refusal(`${share}; mend the cause and run \`drillbench eval --resume\``);
    }
  }
  return results;
}
