import { expect, test } from 'vitest';
import { chooseJail } from '#sandbox';
import { telemetryProvider } from '#telemetry';
import { AGENT_LIMITS, Database } from '../src/engine/database.ts';
import { openEngine } from '../src/project/engine-pool.ts';
import { caveatOf, samplesOf } from '../src/query/sample.ts';
import { sourceOf } from '../src/query/sources.ts';
import { loadSeed } from '../src/scenario/load-seed.ts';
import { callTool, leaseRequest, SEED, smallEval, VARIANT } from './support/project.ts';

const LARGE = SEED.replace('count: 2000', 'count: 250_000');

test('a group in many granules is sampled from a few, in its true proportions, and a small group is read whole', async () => {
  using large = smallEval(LARGE);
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
  expect(caveatOf({ all, few })).toContain(`one in ${all.oneIn} of all. Whole blocks`);
});

test('a tool says when its result is from a sample, and only then', async () => {
  using large = smallEval(LARGE);
  const provider = telemetryProvider();
  try {
    const project = await provider.lease(leaseRequest(large.evaluation));
    const noteOf = async (tool, input) => (await callTool(project, tool, { sourceId: 'traces', ...input })).note;
    const [failed, recent] = [{ where: 'StatusCode:ERROR' }, { startTime: '-1m' }];
    expect(await noteOf('describe_source', {})).toContain('one in 5 of the matching rows. Rare values');
    expect(await noteOf('attribute_deltas', { target: failed })).toContain("sample: one in 5 of the baseline's rows.");
    expect(await noteOf('describe_source', recent)).toBeUndefined();
    expect(await noteOf('attribute_deltas', { target: failed, baseline: recent })).toBeUndefined();
  } finally {
    await provider.close();
  }
});
