import { createRandom } from '#core';
import seed from '../../evals/latency-spike/remote/seed.ts';
import { scratchRoot } from '../command.ts';
import { type Benchmark, repeat } from '../row.ts';
import { rateOf, seedStory } from '../seed-story.ts';

/** Two measurements of one rate differ by about a tenth. */
const LEAST_RATE = 0.85;
const MOST_MEMORY = 1.25;

/** Another story and seed than the generator was tuned on, at two volumes large enough to hide the engine's start. */
const seedingVolume: Benchmark = async ({ quick }) => {
  const { scenario } = seed(createRandom(7));
  const at = async (volume: number): Promise<ReturnType<typeof rateOf>> =>
    rateOf(
      await repeat(quick ? 1 : 3, async () => {
        await using scratch = await scratchRoot();
        return await seedStory(volume, scratch.path, scenario);
      }),
    );
  const [small, large] = [await at(0.4), await at(4)];
  const [speed, memory] = [large.rate / small.rate, large.peakMemoryMb / small.peakMemoryMb];
  const { peakMemoryMb } = large;
  return [
    {
      name: 'Seeding at volume 4, beside 0.4',
      ours: large.rate,
      baseline: small.rate,
      unit: 'rows/s',
      ratio: speed,
      target: `at least ${LEAST_RATE}×`,
      met: speed >= LEAST_RATE,
      peakMemoryMb,
    },
    {
      name: 'Its memory',
      ours: peakMemoryMb,
      baseline: small.peakMemoryMb,
      unit: 'MB',
      ratio: memory,
      target: `at most ${MOST_MEMORY}×, under 2 GB`,
      met: memory <= MOST_MEMORY && peakMemoryMb < 2048,
      peakMemoryMb,
    },
  ];
};

export default seedingVolume;
