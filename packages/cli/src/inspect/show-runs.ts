import { statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import {
  type Batch,
  ConfigError,
  findBatch,
  isBatchDir,
  listBatchIds,
  messageOf,
  openBatch,
  readRecord,
  readRecordFile,
  type ShownSummary,
  shownPath,
  suggest,
  summariesToShow,
  type TrialRecord,
  type TrialSummary,
  trialId,
} from '#core';
import { emit, note, say } from '../shell/output.ts';
import { table } from '../shell/table.ts';
import { callsOf, describeQueries, describeTimings, describeTrial, engineTotal } from './describe-trial.ts';

interface RunsFlags {
  out: string;
  json: boolean;
  queries: boolean;
  finalAnswer: boolean;
  timings: boolean;
}

/** `drillbench runs`: the batches, one batch's trials, or one trial. */
export async function showRuns(name: string | undefined, flags: RunsFlags): Promise<void> {
  if (name === undefined && !flags.timings) return listBatches(flags.out);
  const file = [name, `${name}.json`].find((path) => path && statSync(path, { throwIfNoEntry: false })?.isFile());
  if (file) {
    const batchDir = dirname(dirname(dirname(resolve(file))));
    return showTrial(readRecordFile(file), isBatchDir(batchDir) ? openBatch(batchDir) : undefined, flags);
  }
  const { batch, within } = await splitName(name ?? 'latest', flags.out);
  const summaries = summariesToShow(batch);
  const ids = (summary: TrialSummary): string[] => [
    trialId(summary),
    `${summary.eval}/${summary.experiment}/${summary.run}`,
  ];
  const matching = summaries.filter(
    (summary) => within === '' || ids(summary).some((id) => `${id}/`.startsWith(`${within}/`)),
  );
  const [only] = matching;
  if (within !== '' && only === undefined) {
    throw new ConfigError(
      `${shownPath(batch.dir)}: holds no trial "${within}"; ${suggest(within, summaries.map(trialId))}`,
    );
  }
  const wantsDetail = within !== '' || flags.queries || flags.finalAnswer;
  return only && matching.length === 1 && wantsDetail
    ? showTrial(readRecord(batch, only), batch, flags)
    : listTrials(batch, matching, flags);
}

/** A name is a batch, a trial of the latest batch, or `<batch>/<trial>`. */
async function splitName(name: string, out: string): Promise<{ batch: Batch; within: string }> {
  if (isBatchDir(name)) return { batch: openBatch(name), within: '' };
  const [head = '', ...rest] = name.replace(/(\.json|\/)$/, '').split('/');
  const namesBatch = head === 'latest' || /^\d{4}-\d\d/.test(head) || (await listBatchIds(out)).includes(head);
  return {
    batch: await findBatch(out, namesBatch ? head : 'latest'),
    within: (namesBatch ? rest : [head, ...rest]).join('/'),
  };
}

async function listBatches(out: string): Promise<void> {
  const batches = (await listBatchIds(out)).flatMap((id) => {
    try {
      const batch = openBatch(join(out, id));
      const { createdAt, finishedAt, trials, evals, experiments } = batch.manifest;
      const summaries = summariesToShow(batch);
      const having = (wanted: string): number => summaries.filter(({ status }) => status === wanted).length;
      const tally = {
        passed: having('passed'),
        failed: having('failed'),
        errors: having('error'),
        skipped: having('skipped'),
      };
      const names = {
        evals: evals.map((evaluation) => evaluation.id),
        experiments: experiments.map((arm) => arm.name),
      };
      return [
        {
          id,
          dir: batch.dir,
          createdAt,
          finishedAt,
          planned: trials.length,
          recorded: summaries.length,
          ...tally,
          ...names,
        },
      ];
    } catch (error) {
      note(`warning: ${messageOf(error)}`);
      return [];
    }
  });
  emit({ batches });
  if (batches.length === 0) return say(`${shownPath(resolve(out))} holds no batch. \`drillbench eval\` makes one.`);
  const rows = batches.map((row) => [
    row.id,
    `${row.recorded}/${row.planned}`,
    row.passed,
    row.failed,
    row.errors,
    row.skipped,
    row.evals.length,
    row.experiments.join(', '),
  ]);
  say(table(['Batch', 'Trials', 'Passed', 'Failed', 'Errors', 'Skipped', 'Evals', 'Experiments'], rows));
}

function listTrials(batch: Batch, summaries: ShownSummary[], { timings }: RunsFlags): void {
  const whereTimeWent = (summary: ShownSummary): Record<string, number | null> => {
    if (summary.unreadable) return { modelMs: null, toolMs: null, engineMs: null, rowsRead: null };
    const record = readRecord(batch, summary);
    const total = (calls: { durationMs: number }[]): number =>
      calls.reduce((sum, { durationMs }) => sum + durationMs, 0);
    const calls = callsOf(record);
    const queries = calls.flatMap((call) => call.queries);
    return {
      modelMs: total(record.modelCalls),
      toolMs: total(calls),
      engineMs: engineTotal(queries, 'engineMs'),
      rowsRead: engineTotal(queries, 'rowsRead'),
    };
  };
  const trials = summaries.map((summary) => ({
    id: trialId(summary),
    ...summary,
    ...(timings && { time: whereTimeWent(summary) }),
  }));
  for (const { unreadable, reason } of summaries) if (unreadable) note(`warning: ${reason}`);
  emit({ batch: batch.manifest.id, trials });
  const rounded = (value: number | null): string => (value === null ? '-' : Math.round(value).toLocaleString('en'));
  const rows = trials.map(({ id, seed, status, score, reason, checks, time, timings: { agentMs } }) => [
    id,
    seed,
    status,
    score?.toFixed(2) ?? '-',
    ...(time
      ? [agentMs, ...Object.values(time)].map(rounded)
      : [(reason ?? checks.find(({ passed, notRun }) => !passed && !notRun)?.name ?? '').slice(0, 80)]),
  ]);
  const more = timings
    ? ['Agent ms', 'Model ms', 'Tool ms', 'Engine ms', 'Rows read']
    : ['First failing check, or reason'];
  say(table(['Trial', 'Seed', 'Status', 'Score', ...more], rows));
}

function showTrial(
  record: TrialRecord,
  batch: Batch | undefined,
  { json, queries, finalAnswer, timings }: RunsFlags,
): void {
  if (json) return void emit(record);
  if (finalAnswer && !queries && !timings) return void say(record.answer);
  const isBaseline = batch?.manifest.experiments.some(
    ({ name, kind }) => name === record.experiment && kind === 'baseline',
  );
  say(
    `${record.eval}, ${record.experiment}${isBaseline ? ' (scripted baseline)' : ''}, run ${record.run}\n\n${describeTrial(record)}`,
  );
  if (queries) say(`\nCalls\n${describeQueries(record)}`);
  if (timings) say(`\nTimings\n${describeTimings(record)}`);
}
