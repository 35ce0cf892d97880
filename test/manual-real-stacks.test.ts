import { expect, it } from 'vitest';
import { startModelServer } from '#testing';
import { printed } from '../packages/cli/test/redis.ts';
import { startClickHouse } from '../packages/telemetry/test/support/clickhouse-stand-in.ts';
import { startHyperdx } from '../packages/telemetry/test/support/hyperdx-stand-in.ts';
import { drillbench } from './support/drillbench.ts';
import { readPage, wordsOf } from './support/shown-commands.ts';
import { tempDir } from './support/temp-dir.ts';

it('runs the commands of docs/real-stacks.md, with stand-ins at the addresses that they name', async () => {
  await using clickhouse = await startClickHouse();
  await using model = await startModelServer({ script: () => ({ text: 'Done.' }) });
  using hyperdx = await startHyperdx();
  using root = tempDir({
    'eval.config.json': JSON.stringify({ mcps: { clickhouse: { type: 'stdio', command: 'node' } } }),
  });
  const chUrl = clickhouse.server.url.replace('//', `//default:${clickhouse.server.password}@`);
  const small = ['--volume-factor', '0.002'];
  const added = {
    'setup-hyperdx': ['--api-url', hyperdx.apiUrl, '--ch-url', chUrl],
    eval: ['--dry-run'],
    seed: small,
    serve: small,
  };
  const lines = [...readPage('docs/real-stacks.md').matchAll(/^ {4}(?:\w+=\S+ )?drillbench (.*)/gm)];
  expect(lines.length).toBeGreaterThan(5);
  for (const [, line] of lines) {
    const words = wordsOf(line).map((word) => (word.startsWith('http:') ? chUrl : word));
    const command = drillbench([...words, ...(added[words[0]] ?? [])], { cwd: root.path, env: model.env, all: true });
    if (words[0] === 'serve') {
      await printed(command, /Press Enter/, 'all');
      command.kill();
      await command;
    } else {
      const { exitCode, all } = await command;
      expect(exitCode, `${line}\n${all}`).toBe(0);
    }
  }
});
