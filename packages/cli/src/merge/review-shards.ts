import { existsSync } from 'node:fs';
import { type Batch, type BatchManifest, fingerprint, recordPath, shownPath, trialId } from '#core';
import { planChanges } from '../batch/batch-manifest.ts';
import { ownerOf } from '../batch/claim-batch.ts';
import { count } from '../shell/output.ts';

/** What changes the meaning of a record and is in no hash. */
const SETTINGS: Record<string, (manifest: BatchManifest) => unknown> = {
  'the number of shards': ({ shard }) => shard?.count,
  'the judge': ({ judgeModel, judgeEffort }) => [judgeModel, judgeEffort],
  '--baseline': ({ baseline }) => baseline,
  '--timeout-sec': ({ command }) => command.flags.timeoutSec,
};

function mismatches(first: Batch, other: Batch): string[] {
  const [a, b] = [first.manifest, other.manifest];
  const changes = planChanges(
    { ...a, trials: [] },
    { ...b, trials: [], anchorTime: a.anchorTime, volumeFactor: a.volumeFactor },
  );
  if (changes.length === 0 && a.shard?.planHash !== b.shard?.planHash)
    changes.push('its evals, experiments, runs, seed, volume or anchor differ');
  for (const [name, read] of Object.entries(SETTINGS))
    if (fingerprint(read(a)) !== fingerprint(read(b))) changes.push(`${name} differs`);
  return changes.map(
    (change) =>
      `${shownPath(other.dir)} is not of the same plan as ${shownPath(first.dir)}: ${change}; run every shard from the same files with the same flags`,
  );
}

function overlaps(shards: Batch[]): string[] {
  const owners = new Map<string, Batch>();
  return shards.flatMap((shard) => {
    const parts = [`shard ${shard.manifest.shard?.index}`, ...shard.manifest.trials.map(trialId)];
    const twice = parts.find((part) => owners.has(part));
    const other = owners.get(twice ?? '');
    if (other) return `${shownPath(other.dir)} and ${shownPath(shard.dir)} both hold ${twice}; give only one of them`;
    for (const part of parts) owners.set(part, shard);
    return [];
  });
}

function gaps(shards: Batch[], total: number): string[] {
  const present = new Set(shards.map(({ manifest }) => manifest.shard?.index));
  const absent = Array.from({ length: total }, (_, i) => i + 1).filter((index) => !present.has(index));
  const unfinished = shards.flatMap((shard) => {
    const dir = shownPath(shard.dir);
    const owner = ownerOf(shard);
    if (owner !== undefined) return `${dir}: process ${owner} is running it; wait for that to end`;
    const lacking = shard.manifest.trials.filter((trial) => !existsSync(recordPath(shard, trial))).length;
    return lacking > 0
      ? `${dir}: has no record of ${count(lacking, 'trial')}; run \`drillbench eval --resume ${dir}\``
      : [];
  });
  return [
    ...absent.map(
      (index) => `shard ${index}/${total} is missing; give its folder, or run it with --shard ${index}/${total}`,
    ),
    ...unfinished,
  ];
}

/** Why these batches are not exactly the shards of one plan. */
export function reviewShards(first: Batch, others: Batch[]): string[] {
  const shards = [first, ...others];
  const whole = shards.filter(({ manifest }) => manifest.shard === null);
  if (whole.length > 0) return whole.map(({ dir }) => `${shownPath(dir)}: was not run with --shard; leave it out`);
  const unlike = others.flatMap((other) => mismatches(first, other));
  return unlike.length > 0 ? unlike : [...overlaps(shards), ...gaps(shards, first.manifest.shard?.count ?? 0)];
}
