import { expect, test } from 'vitest';
import { chooseJail } from '#sandbox';
import { AGENT_LIMITS, Database } from '../src/engine/database.ts';
import { openEngine } from '../src/project/engine-pool.ts';
import { samplesOf } from '../src/query/sample.ts';
import { sourceOf } from '../src/query/sources.ts';
import { loadSeed } from '../src/scenario/load-seed.ts';
import { SEED, smallEval, VARIANT } from './support/project.ts';

test('a group in many granules is sampled from a few, in its true proportions, and a small group is read whole', async () => {
  using large = smallEval(SEED.replace('count: 2000', 'count: 250_000'));
  const { scenario } = await loadSeed(large.evaluation, VARIANT.seed);
  await using held = await openEngine(scenario, { ...VARIANT, jails: chooseJail });
  const database = new Database(held.engine, AGENT_LIMITS);
  const failed = "StatusCode = 'STATUS_CODE_ERROR' AND ServiceName = 'web-db'";
  const [all, few] = await samplesOf(database, sourceOf('traces'), ['1', failed], 40);
  const seenIn = async ({ holds }) =>
    (
      await database.rows(`SELECT count() AS rows, avg(ServiceName = 'web') AS web,
        uniqExact(_part, intDiv(_part_offset, 8192)) AS granules FROM otel_traces WHERE ${holds}`)
    )[0];

  const seen = await seenIn(all);
  expect(all.matching).toBe((await seenIn({ holds: '1' })).rows);
  expect(seen.granules).toBeLessThanOrEqual(40);
  expect((seen.rows * all.oneIn) / all.matching).toBeCloseTo(1, 0.7);
  expect(seen.web).toBeCloseTo(0.5, 0.7);
  expect(await seenIn(all)).toEqual(seen);
  expect([few.oneIn, (await seenIn(few)).rows]).toEqual([1, few.matching]);
  expect(few.matching).toBeGreaterThan(10_000);
});
