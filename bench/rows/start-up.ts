import { execa } from 'execa';
import { BIN, scratchRoot } from '../command.ts';
import { type Benchmark, type BenchRow, medianMs } from '../row.ts';

const ALLOWED_MS = 500;

const startUp: Benchmark = async ({ quick }) => {
  await using root = await scratchRoot();
  const time = (args: string[]): Promise<number> =>
    medianMs(quick ? 3 : 9, () => execa(process.execPath, args, { cwd: root.path }));
  const baseline = await time(['-e', '0']);
  const rows: BenchRow[] = [];
  for (const command of ['--help', 'list', 'eval --suite benchmark --dry-run']) {
    const ours = await time([BIN, ...command.split(' ')]);
    const target = `at most ${ALLOWED_MS} ms more than node -e 0`;
    rows.push({
      name: command,
      ours,
      baseline,
      unit: 'ms',
      ratio: ours / baseline,
      target,
      met: ours - baseline <= ALLOWED_MS,
    });
  }
  return rows;
};

export default startUp;
