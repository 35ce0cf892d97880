import {
  type Batch,
  ConfigError,
  findSecret,
  readRecord,
  recordPath,
  shownPath,
  type TrialKey,
  type TrialRecord,
} from '#core';

/** Stops an export. Records are redacted as they are stored, so a secret here was missed, and masking would hide that. */
export function refuseSecret(text: string, where: string): void {
  const kind = findSecret(text);
  if (kind)
    throw new ConfigError(`${where}: holds ${kind}, so the export was stopped; remove it, and rotate it if it is real`);
}

/** A record that may leave this machine. */
export function readCleanRecord(batch: Batch, trial: Pick<TrialKey, 'eval' | 'experiment' | 'run'>): TrialRecord {
  const record = readRecord(batch, trial);
  refuseSecret(JSON.stringify(record), shownPath(recordPath(batch, trial)));
  return record;
}
