import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { z } from 'zod';
import { findBatch, readSummaries } from '#core';
import { BIN } from '../command.ts';
import { containersOf, type HostProcess, startedBy, stillRunning } from './processes.ts';
import { settings, tinyRoot } from './tiny-root.ts';

const TRIALS = settings.trials;
const AT_A_TIME = 4;
/** Code is still being loaded and compiled until then, so a batch that is not much longer cannot show a leak. */
const WARM_AFTER = 400;
const isLong = TRIALS >= 3 * WARM_AFTER;
/** About half of one of these trials' records, so keeping those would show. */
const MOST_BYTES_PER_TRIAL = 1024;
/** What the trials under way may hold between them. A leak in one trial of thirty would exceed it. */
const MOST_MORE_HELD = 30;
/** The command's stdin, stdout and stderr. */
const MOST_LEFT_OPEN = 3;

const n = z.number();
const sampleSchema = z.object({ trials: n, live: n, rss: n, files: n, handles: n, kinds: z.array(z.string()) });
type Sample = Omit<z.infer<typeof sampleSchema>, 'kinds'>;

await using root = await tinyRoot();
const plan = ['--experiment', 'reference,noop', '--runs', `${TRIALS / 2}`, '--concurrency', `${AT_A_TIME}`];
const args = ['--expose-gc', BIN, 'eval', ...plan, '--sandbox', settings.sandbox, '--out', 'out'];
const running = execa(process.execPath, args, { cwd: root.path, reject: false });
const { pid = 0 } = running;
const seen = new Map<string, HostProcess>();
let mostProcesses = 0;
const watcher = setInterval(() => {
  const now = startedBy(pid);
  mostProcesses = Math.max(mostProcesses, now.length);
  for (const child of now) seen.set(`${child.pid} ${child.startedAt}`, child);
}, 1000);
const { durationMs, exitCode, stderr } = await running;
clearInterval(watcher);
assert.equal(exitCode, 0, stderr.slice(-2000));

const lines = readFileSync(join(root.path, 'samples.jsonl'), 'utf8').trim().split('\n');
const samples = lines.map((line) => sampleSchema.parse(JSON.parse(line)));
const closing = samples.pop();
const warm = samples.filter(({ trials }) => trials > (isLong ? WARM_AFTER : 0));
const [early, late] = [warm.slice(0, 8), warm.slice(-8)];
const mean = (part: Sample[], key: keyof Sample): number => part.reduce((sum, s) => sum + s[key], 0) / part.length;
const growth = (key: keyof Sample): number => mean(late, key) - mean(early, key);
const change = (key: keyof Sample, unit = 1): string =>
  [early, late].map((part) => (mean(part, key) / unit).toFixed(1)).join(' -> ');
const bytesPerTrial = growth('live') / growth('trials');
const left = stillRunning([...seen.values()]);

console.log(`${TRIALS} trials in ${settings.sandbox}, in ${Math.round(durationMs / 1000)} s.
Around trial    ${change('trials')}
Live memory     ${change('live', 2 ** 20)} MiB, ${Math.round(bytesPerTrial)} bytes a trial
Resident memory ${change('rss', 2 ** 20)} MiB
Open files      ${change('files')}, and ${closing?.files} after the last trial
Active handles  ${change('handles')}, and ${closing?.handles} after the last trial
Processes       at most ${mostProcesses} at a time, and ${left.length} left of ${seen.size} seen`);

const summaries = readSummaries(await findBatch(join(root.path, 'out')));
const sound = summaries.filter(({ experiment, status }) => status === (experiment === 'noop' ? 'failed' : 'passed'));
assert.equal(sound.length, TRIALS);
if (isLong) assert.ok(bytesPerTrial < MOST_BYTES_PER_TRIAL, 'memory grows with the trials');
else console.log(`Memory is not judged, since that takes ${3 * WARM_AFTER} trials.`);
assert.ok(growth('files') < MOST_MORE_HELD && growth('handles') < MOST_MORE_HELD, 'files or handles pile up');
assert.ok(
  closing?.trials === TRIALS && closing.handles <= MOST_LEFT_OPEN,
  `handles are left after the last trial: ${closing?.kinds}`,
);
assert.deepEqual(left, []);
if (settings.sandbox === 'docker') assert.deepEqual(containersOf(pid), []);
