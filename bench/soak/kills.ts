import assert from 'node:assert/strict';
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { execa } from 'execa';
import { createRandom, findBatch, listBatchIds, readRecord, readSummaries, type TrialRecord, trialId } from '#core';
import { BIN } from '../command.ts';
import { containersOf, type HostProcess, startedBy, stillRunning } from './processes.ts';
import { settings, tinyRoot } from './tiny-root.ts';

const KILLS = settings.kills;
/** Enough trials for most kills to land in one batch. */
const RUNS = Math.ceil(0.8 * KILLS);
const AT_A_TIME = 3;
const PLAN = ['--runs', `${RUNS}`, '--concurrency', `${AT_A_TIME}`, '--sandbox', settings.sandbox];
/** How long the processes of the last killed command have to end. */
const SETTLE_MS = 5000;

await using root = await tinyRoot();
const random = createRandom(settings.seed, 'kills');

/** Starts a batch in a folder, or resumes the one that is there. */
async function start(out: string) {
  const flags = (await listBatchIds(join(root.path, out))).length > 0 ? ['--resume'] : PLAN;
  const running = execa(process.execPath, [BIN, 'eval', '--out', out, ...flags], { cwd: root.path, reject: false });
  const announced = new EventTarget();
  running.stderr.on('data', (text) => /^Running /m.test(text) && announced.dispatchEvent(new Event('trials')));
  return { running, trialsBegin: Promise.race([once(announced, 'trials'), running]) };
}

/** Every record is read in full, so one that is torn throws. */
async function recordsIn(out: string): Promise<TrialRecord[]> {
  const [id, another] = await listBatchIds(join(root.path, out));
  assert.equal(another, undefined, 'a second batch was started');
  const batch = id === undefined ? undefined : await findBatch(join(root.path, out));
  return batch ? readSummaries(batch).map((summary) => readRecord(batch, summary)) : [];
}

const verdictsOf = (records: TrialRecord[]) =>
  records.map((record) => [trialId(record), record.seed, record.status, record.score, record.checks, record.state]);

const startedAt = performance.now();
const calm = await start('calm');
await calm.trialsBegin;
const startUpMs = performance.now() - startedAt;
assert.equal((await calm.running).exitCode, 0, (await calm.running).stderr);
const expected = await recordsIn('calm');
const trialMs = ((performance.now() - startedAt - startUpMs) / expected.length) * AT_A_TIME;

const processes: HostProcess[] = [];
const killed: number[] = [];
let batches = 0;
while (killed.length < KILLS) {
  const out = `killed-${++batches}`;
  // A trial that is run again gets a new trace.
  const traces = new Map<string, string>();
  for (let finished = false; !finished;) {
    const { running, trialsBegin } = await start(out);
    const { pid = 0 } = running;
    if (killed.length < KILLS) {
      const inStartUp = random.next() < 0.2;
      if (!inStartUp) await trialsBegin;
      await Promise.race([sleep(random.next() * (inStartUp ? startUpMs : 2.5 * trialMs)), running]);
      processes.push(...startedBy(pid));
      running.kill('SIGKILL');
    }
    const { signal, exitCode, stderr } = await running;
    if (signal === 'SIGKILL') killed.push(pid);
    else assert.equal(exitCode, 0, stderr);
    finished = exitCode === 0;

    const now = new Map((await recordsIn(out)).map((record) => [trialId(record), record.trace.traceId]));
    for (const [id, trace] of traces) assert.equal(now.get(id), trace, `${id} was lost or run twice`);
    for (const [id, trace] of now) traces.set(id, trace);
  }
  assert.deepEqual(verdictsOf(await recordsIn(out)), verdictsOf(expected));
}

await sleep(SETTLE_MS);
assert.deepEqual(stillRunning(processes), []);
if (settings.sandbox === 'docker') assert.deepEqual(killed.flatMap(containersOf), []);
const passed = expected.filter(({ status }) => status === 'passed').length;
console.log(`${killed.length} kills in ${settings.sandbox}. Batches of ${expected.length} trials: ${batches}.
Each batch ended with the verdicts of an undisturbed one (${passed} passed), and no trial was lost or run twice.
None of the ${processes.length} processes that were alive at a kill is left.`);
