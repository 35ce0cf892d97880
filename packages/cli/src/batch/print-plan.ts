import { type BatchExperiment, type BatchManifest, columnsOf, type TrialKey } from '#core';
import type { Plan } from '../planning/plan-batch.ts';
import { count, note, say } from '../shell/output.ts';
import { table } from '../shell/table.ts';

const MOST_CELLS_SHOWN = 400;

function webOf({ allowWeb, allowHosts }: BatchExperiment): string {
  return allowWeb ? 'open' : allowHosts.join(', ') || 'closed';
}

/** One line on the size of the plan, and whatever the user should know before it runs. */
export function printOverview(plan: Plan, manifest: BatchManifest): void {
  const { evals, experiments, trials, shard, judgeModel, judgeEffort } = manifest;
  const size = [count(evals.length, 'eval'), count(experiments.length, 'experiment'), count(plan.runs, 'run')].join(
    ' × ',
  );
  const share = shard ? `, of which shard ${shard.index}/${shard.count} has ${trials.length}` : '';
  note(`${size} = ${count(plan.trials.length, 'trial')}${share}, from seed ${plan.variant.seed}.`);
  const agents = experiments.filter(({ kind }) => kind !== 'baseline');
  const closed = agents.filter((arm) => webOf(arm) === 'closed');
  if (closed.length > 0) {
    const who = closed.length === agents.length ? '' : ` to ${closed.map(({ name }) => name).join(', ')}`;
    note(`The web is closed${who}. --allow-host or --allow-web opens it.`);
  }
  if (judgeModel) note(`The judge is ${judgeModel}${judgeEffort ? ` at ${judgeEffort} effort` : ''}.`);
  for (const line of plan.notes) note(line);
}

/** The arms and the matrix, for `--dry-run`. */
export function printMatrix(plan: Plan, { experiments }: BatchManifest, trials: TrialKey[]): void {
  const { headings, shared } = columnsOf(experiments.map(({ name }) => name));
  const rows = experiments.map((arm) => [
    arm.name,
    ...(shared.length > 0 ? [headings.get(arm.name) ?? arm.name] : []),
    arm.kind === 'baseline' ? 'scripted baseline' : [arm.agent, arm.model, arm.effort].filter(Boolean).join(' '),
    arm.skills.join(', ') || '-',
    arm.mcpServers?.join(', ') || (arm.mcpServers ? '-' : 'default'),
    arm.plugins.join(', ') || '-',
    webOf(arm),
  ]);
  say(
    table(
      ['Experiment', ...(shared.length > 0 ? ['Column'] : []), 'Agent', 'Skills', 'MCP servers', 'Plugins', 'Web'],
      rows,
    ),
  );
  const planned = new Set(trials);
  const cells = plan.trials.filter(({ key }) => planned.has(key));
  const shown = cells
    .slice(0, MOST_CELLS_SHOWN)
    .map(({ key, skip }) => [key.eval, key.experiment, key.run, key.seed, skip ? `skipped: ${skip}` : '']);
  say(`\n${table(['Eval', 'Experiment', 'Run', 'Seed', ''], shown)}`);
  if (cells.length > shown.length) say(`… and ${cells.length - shown.length} more, which --json lists.`);
}
