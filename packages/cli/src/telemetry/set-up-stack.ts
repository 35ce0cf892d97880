import { join, resolve } from 'node:path';
import { readEvalConfig, updateEvalConfig } from '#configs';
import { ConfigError, shownPath } from '#core';
import { setupHyperdx } from '#telemetry';
import type { setupFlags } from '../commands/telemetry.ts';
import type { CommonFlags, Invocation } from '../shell/command.ts';
import type { FlagValues } from '../shell/flag.ts';
import { emit, say } from '../shell/output.ts';
import { table } from '../shell/table.ts';

/** `drillbench setup-hyperdx`. */
export async function setUpStack({ flags }: Invocation<FlagValues<typeof setupFlags> & CommonFlags>): Promise<number> {
  if (!/^(?!all$)[\w-]+$/.test(flags.name))
    throw new ConfigError('--name: use letters, digits, - and _, and not "all"');
  const root = resolve(flags.root);
  const config = await readEvalConfig(flags.config ?? join(root, 'eval.config.json'), { optional: true });
  const { steps, change } = await setupHyperdx({ ...flags, root, config, env: process.env });
  if (change) await updateEvalConfig(config.path, change);
  say(
    table(
      ['', 'step', 'result'],
      steps.map(({ ok, name, detail }) => [ok ? 'ok' : 'FAILED', name, detail]),
    ),
  );
  if (change)
    say(
      `\nSaved to ${shownPath(config.path)}, which now holds an access key. Next: drillbench eval --mcp ${flags.name}`,
    );
  const ok = steps.every((step) => step.ok);
  emit({ ok, steps, config: config.path });
  return ok ? 0 : 1;
}
