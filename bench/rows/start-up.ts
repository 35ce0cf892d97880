import { execa } from 'execa';
import { BIN, scratchRoot } from '../command.ts';
import { type Benchmark, median, medianMs, repeat } from '../row.ts';
import { usageOf } from '../usage.ts';

const ALLOWED_MS = 500;
const COMMANDS = ['--help', 'list', 'eval --suite benchmark --dry-run'];

const startUp: Benchmark = async ({ quick }) => {
  await using root = await scratchRoot();
  const node = (args: string[]): Promise<unknown> => execa(process.execPath, args, { cwd: root.path });
  return await repeat(COMMANDS.length, async (i) => {
    const name = COMMANDS[i] ?? '';
    const command = (): Promise<unknown> => node([BIN, ...name.split(' ')]);
    // The first run fills the cache, and sampling memory would slow the timed ones.
    await command();
    const { peakMemoryMb } = await usageOf(command);
    const rounds = await repeat(quick ? 3 : 9, async () => ({
      bare: await medianMs(1, () => node(['-e', '0'])),
      ours: await medianMs(1, command),
    }));
    const [ours, baseline] = [median(rounds.map(({ ours }) => ours)), median(rounds.map(({ bare }) => bare))];
    const target = `at most ${ALLOWED_MS} ms more than node -e 0`;
    const met = ours - baseline <= ALLOWED_MS;
    return { name, ours, baseline, unit: 'ms', ratio: ours / baseline, target, met, peakMemoryMb };
  });
};

export default startUp;
