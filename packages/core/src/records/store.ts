import { existsSync, readFileSync, statSync } from 'node:fs';
import { appendFile, readdir } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { z } from 'zod';
import { ConfigError, messageOf } from '../errors.ts';
import { shownPath } from '../formats/read-text.ts';
import { suggest } from '../formats/suggest.ts';
import { fingerprint } from '../host/fingerprint.ts';
import { writeAtomic } from '../host/write-atomic.ts';
import { redactedJson } from '../secrets.ts';
import { type Batch, batchManifestSchema } from './batch.ts';
import {
  RECORD_VERSION,
  type TrialKey,
  type TrialRecord,
  type TrialSummary,
  trialRecordSchema,
  trialSummarySchema,
} from './trial-record.ts';
import { type ShownSummary, unreadableTrial } from './unreadable.ts';

const MANIFEST = 'batch.json';
/** Summaries, appended as records are written. It is only a cache: an entry counts while its record is unchanged. */
const INDEX = '_index.jsonl';

type Cell = Pick<TrialKey, 'eval' | 'experiment' | 'run'>;

/** A name as a folder. One that is not plain gets a hash, so that two names never share a folder on any file system. */
function folderName(name: string): string {
  const plain = name
    .toLowerCase()
    .replace(/[^a-z0-9._-]+/g, '-')
    .replace(/^[._-]+/, '')
    .slice(0, 100);
  return plain === name && name !== '' ? name : `${plain || 'x'}-${fingerprint(name).slice(0, 6)}`;
}

/** `<eval>/<experiment>/<run>`: a trial's name within its batch, safe in a path or URL. Its record is that plus `.json`. */
export function trialId(trial: Cell): string {
  return `${folderName(trial.eval)}/${folderName(trial.experiment)}/${trial.run}`;
}

export function recordPath(batch: Pick<Batch, 'dir'>, trial: Cell): string {
  return join(batch.dir, `${trialId(trial)}.json`);
}

/** The file is left as it is. Running its trial again unasked would spend money, and could replace a failure with a pass. */
function damaged(path: string, cause: string): ConfigError {
  const batchDir = resolve(path, '../../..');
  const remedy = isBatchDir(batchDir)
    ? `restore it, or delete it and run \`drillbench eval --resume ${shownPath(batchDir)}\``
    : 'restore it from a copy';
  return new ConfigError(`${shownPath(path)}: cannot be read (${cause}); ${remedy}`);
}

function readStored<Schema extends z.ZodType>(path: string, schema: Schema): z.output<Schema> {
  let value: unknown;
  try {
    value = JSON.parse(readFileSync(path, 'utf8'));
  } catch (error) {
    throw damaged(path, messageOf(error));
  }
  const version: unknown = Object(value).schemaVersion;
  if (typeof version === 'number' && version > RECORD_VERSION) {
    throw new ConfigError(
      `${shownPath(path)}: schemaVersion is ${version}, newer than ${RECORD_VERSION}; upgrade drillbench`,
    );
  }
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  throw damaged(path, `${parsed.error.issues[0]?.path.join('.') || 'its content'} is missing or not valid`);
}

export function saveManifest(batch: Batch): Promise<void> {
  return writeAtomic(join(batch.dir, MANIFEST), `${redactedJson(batch.manifest, 1)}\n`);
}

export function isBatchDir(dir: string): boolean {
  return existsSync(join(dir, MANIFEST));
}

export function openBatch(dir: string): Batch {
  return { dir: resolve(dir), manifest: readStored(join(dir, MANIFEST), batchManifestSchema) };
}

/** The folder names of the batches under `out`, newest first. */
export async function listBatchIds(out: string): Promise<string[]> {
  const names = existsSync(out) ? await readdir(out) : [];
  return names
    .filter((name) => isBatchDir(join(out, name)))
    .sort()
    .reverse();
}

/** Finds a batch by its folder, its id or a unique part of it. With no name, or `latest`, it is the newest. */
export async function findBatch(out: string, name = 'latest'): Promise<Batch> {
  if (isBatchDir(name)) return openBatch(name);
  if (name === 'latest' && isBatchDir(out)) return openBatch(out);
  const ids = await listBatchIds(out);
  if (ids.length === 0)
    throw new ConfigError(`${shownPath(out)}: holds no batch; run \`drillbench eval\`, or pass --out`);
  const [id, another] = name === 'latest' ? ids.slice(0, 1) : ids.filter((known) => known.includes(name));
  if (id === undefined) throw new ConfigError(`${shownPath(out)}: no batch is named "${name}"; ${suggest(name, ids)}`);
  if (another !== undefined)
    throw new ConfigError(`"${name}" names several batches, such as ${id} and ${another}; use a whole id`);
  return openBatch(join(out, id));
}

function stampOf(path: string): string | undefined {
  const stats = statSync(path, { throwIfNoEntry: false });
  return stats && `${stats.size}:${stats.mtimeMs}`;
}

/** Stores a record, redacted and atomically, and returns it as stored. */
export async function saveRecord(batch: Pick<Batch, 'dir'>, record: TrialRecord): Promise<TrialRecord> {
  const path = recordPath(batch, record);
  const text = `${redactedJson(record)}\n`;
  const stored = trialRecordSchema.parse(JSON.parse(text));
  await writeAtomic(path, text).catch((error) => {
    const remedy = 'mend that, then run `drillbench eval --resume`';
    throw new Error(`${shownPath(path)}: cannot be stored (${messageOf(error)}); ${remedy}`, { cause: error });
  });
  const entry = { stamp: stampOf(path), summary: trialSummarySchema.parse(stored) };
  // Without its entry the record is read in full.
  await appendFile(join(batch.dir, INDEX), `\n${JSON.stringify(entry)}`).catch(() => {});
  return stored;
}

export function readRecordFile(path: string): TrialRecord {
  return readStored(path, trialRecordSchema);
}

export function readRecord(batch: Pick<Batch, 'dir'>, trial: Cell): TrialRecord {
  return readRecordFile(recordPath(batch, trial));
}

const indexEntrySchema = z.object({ stamp: z.string(), summary: trialSummarySchema });

function readIndex(batch: Batch): Map<string, z.infer<typeof indexEntrySchema>> {
  const path = join(batch.dir, INDEX);
  const entries = new Map<string, z.infer<typeof indexEntrySchema>>();
  for (const line of existsSync(path) ? readFileSync(path, 'utf8').split('\n') : []) {
    try {
      const entry = indexEntrySchema.parse(JSON.parse(line));
      entries.set(trialId(entry.summary), entry);
    } catch {
      // A line cut short by a crash only means that its record is read in full.
    }
  }
  return entries;
}

function readSummary(batch: Batch, trial: TrialKey): ShownSummary {
  try {
    return trialSummarySchema.parse(readRecord(batch, trial));
  } catch (error) {
    if (!(error instanceof ConfigError)) throw error;
    return unreadableTrial(batch, trial, error.problems[0] ?? error.message);
  }
}

/** The summary of every planned trial that has a record, in plan order. A record that cannot be read is an error. */
export function summariesToShow(batch: Batch): ShownSummary[] {
  const index = readIndex(batch);
  return batch.manifest.trials.flatMap((trial) => {
    const stamp = stampOf(recordPath(batch, trial));
    if (stamp === undefined) return [];
    const cached = index.get(trialId(trial));
    return [cached?.stamp === stamp ? cached.summary : readSummary(batch, trial)];
  });
}

/** The same for commands that write records. It throws, naming every record that cannot be read. */
export function readSummaries(batch: Batch): TrialSummary[] {
  const summaries = summariesToShow(batch);
  const problems = summaries.flatMap(({ unreadable, reason }) => (unreadable && reason ? reason : []));
  if (problems.length > 0) throw new ConfigError(problems);
  return summaries;
}
