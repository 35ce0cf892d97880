import { ConfigError, type Eval } from '#core';
import { chooseJail } from '#sandbox';
import { dropEval, queryEval, seedEval, stacksFrom } from '#telemetry';
import { chooseVariant, type DataFlags, saveAnchor } from '../planning/choose-variant.ts';
import type { CommonFlags, Invocation } from '../shell/command.ts';
import { count, emit, note, say } from '../shell/output.ts';
import { table } from '../shell/table.ts';
import { openWorkspace, type Workspace } from '../workspace/workspace.ts';

type Asked = Invocation<DataFlags & CommonFlags>;

async function telemetryEval(workspace: Workspace, name = ''): Promise<Eval> {
  const matched = await workspace.evalsNamed(name);
  const [evaluation] = matched;
  if (!evaluation || matched.length > 1) {
    throw new ConfigError(`"${name}" matches ${matched.map(({ id }) => id).join(', ')}; name one`);
  }
  if (evaluation.metadata.provider !== 'telemetry') {
    throw new ConfigError(
      `${evaluation.id} has no telemetry; \`drillbench list --provider telemetry\` shows those that do`,
    );
  }
  return evaluation;
}

/** `drillbench seed`. */
export async function seedTelemetry({ args: [name], flags, signal }: Asked): Promise<void> {
  await using workspace = await openWorkspace(flags);
  const { config } = workspace;
  const evaluation = await telemetryEval(workspace, name);
  await workspace.load(evaluation);
  const variant = chooseVariant(flags, config);
  const stacks = stacksFrom({ ...flags, config });
  note(`Seeding ${evaluation.id}: seed ${variant.seed}, volume ${variant.volumeFactor}, up to ${variant.anchorTime}`);
  const report = await seedEval(evaluation, variant, { reseed: flags.reseed, stacks, signal });
  await saveAnchor(flags, config, variant);
  const rows = count(report.rows, 'row');
  say(
    report.cached
      ? `${rows} were already there; --reseed builds them again`
      : `${rows} in ${(report.ms / 1000).toFixed(1)} s`,
  );
  emit(report);
}

/** `drillbench drop`. */
export async function dropTelemetry({ args: [name], flags, signal }: Asked): Promise<void> {
  await using workspace = await openWorkspace(flags);
  const stacks = stacksFrom({ ...flags, config: workspace.config });
  const report = await dropEval(await telemetryEval(workspace, name), { stacks, signal });
  say(`Removed ${count(report.dropped, 'snapshot')}${report.inUse > 0 ? `, and kept ${report.inUse} in use` : ''}`);
  for (const url of report.servers) say(`Removed our tables from ${url}`);
  emit(report);
}

/** `drillbench query`. */
export async function queryTelemetry({ args: [name, sql = ''], flags, signal }: Asked): Promise<void> {
  await using workspace = await openWorkspace(flags);
  if (flags.chUrl) throw new ConfigError('query reads the local snapshot, which has the same rows; leave out --ch-url');
  const variant = chooseVariant(flags, workspace.config);
  const evaluation = await telemetryEval(workspace, name);
  const rows = await queryEval(evaluation, variant, sql, chooseJail, { reseed: flags.reseed, signal });
  const text = (value: unknown): string => (typeof value === 'string' ? value : JSON.stringify(value));
  if (flags.json) emit(rows);
  else if (rows[0])
    say(
      table(
        Object.keys(rows[0]),
        rows.map((row) => Object.values(row).map(text)),
      ),
    );
  else say('No rows');
}
