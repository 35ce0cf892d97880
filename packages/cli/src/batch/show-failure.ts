import { type Batch, readRecord, type TrialSummary, trialId } from '#core';
import { describeChecks, describeWork } from '../inspect/describe-trial.ts';
import { commandName } from '../shell/command-name.ts';
import { indent, say } from '../shell/output.ts';
import { table } from '../shell/table.ts';

/** The eval that shows a newcomer best what the tool is for. */
const SHOWN_FIRST = 'error-root-cause';

/** Ends a run of the baselines with one failure in full, and the commands to try next. */
export function showFailure(batch: Batch, summaries: TrialSummary[], outFlag: string): void {
  const failures = summaries.filter(({ experiment, status }) => experiment === 'naive' && status === 'failed');
  const failure = failures.find((summary) => summary.eval === SHOWN_FIRST) ?? failures[0];
  if (failure) {
    const record = readRecord(batch, failure);
    say(`\nOne failure in full: ${record.eval}, by the scripted baseline naive, which does what a hasty agent would.`);
    say(`\nThe prompt\n${indent(record.prompt)}`);
    say(`\nWhat naive filed\n${indent(describeWork(record))}`);
    say(`\nThe checks\n${indent(describeChecks(record.checks))}`);
  }
  const shown = failure ?? summaries[0];
  if (!shown) return;
  const isShard = (batch.manifest.shard?.count ?? 1) > 1;
  const next = [
    ['Read that trial', `runs ${batch.manifest.id}/${trialId(shown)} --queries${outFlag}`],
    ['Try the eval yourself', `serve ${shown.eval}`],
    ['Test your skill', `eval ${shown.eval} --model anthropic/claude-sonnet-5 --skill <dir> --runs 10 --max-cost 20`],
    isShard ? ['Join the shards', 'merge <dir>... --out <dir>'] : ['Publish this batch', `export-results${outFlag}`],
  ];
  say(
    `\n${table(
      ['Next', ''],
      next.map(([what, command]) => [`  ${what}`, `${commandName()} ${command}`]),
    )}`,
  );
}
