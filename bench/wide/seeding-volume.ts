import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Benchmark, type BenchRow, repeat } from '../row.ts';
import { rateOf, seedStory } from '../seed-story.ts';

const MAX_MB = 2048;
/** Two measurements of one rate differ by about a tenth. */
const LINEAR = 0.85;

/** Each volume's rate beside that of a tenth of it. The default volume, 0.05, is mostly the engine's start. */
const seedingVolume: Benchmark = async ({ quick }) => {
  const at = async (volume: number): Promise<ReturnType<typeof rateOf>> =>
    rateOf(
      await repeat(quick ? 1 : 3, async () => {
        const scratch = await mkdtemp(join(tmpdir(), 'drillbench-bench-'));
        return seedStory(volume, scratch).finally(() => rm(scratch, { recursive: true, force: true }));
      }),
    );
  const rows: BenchRow[] = [];
  for (const volume of quick ? [0.5] : [0.5, 4]) {
    const [small, large] = [await at(volume / 10), await at(volume)];
    rows.push({
      name: `Seeding at volume ${volume}, beside ${volume / 10}`,
      ours: large.rate,
      baseline: small.rate,
      unit: 'rows/s',
      ratio: large.rate / small.rate,
      target: `at least ${LINEAR}×, under 2 GB`,
      met: large.rate >= LINEAR * small.rate && large.peakMemoryMb < MAX_MB,
      peakMemoryMb: large.peakMemoryMb,
    });
  }
  return rows;
};

export default seedingVolume;
