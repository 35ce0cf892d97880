import { join } from 'node:path';
import { type Batch, findBaseline, redactedJson, summariesToShow, trialId, writeAtomic } from '#core';
import { renderMarkdown } from './render/render.ts';
import { resultsOfBatch } from './summary/from-batch.ts';
import type { Results } from './summary/results.ts';
import { type Report, summarise } from './summary/summarise.ts';

/** The trials that a batch has recorded so far. */
export function readResults(batch: Batch): Results {
  return resultsOfBatch(batch.manifest, summariesToShow(batch), trialId);
}

/** `summarise`, for a baseline that a user typed. */
export function reportOn(results: Results, { baseline }: { baseline?: string } = {}): Report {
  return summarise(results, { baseline: baseline === undefined ? undefined : findBaseline(results.arms, baseline) });
}

/** Writes `_summary.md` and `_summary.json` in the batch's folder, and returns their paths. */
export async function writeSummaries(
  batch: Pick<Batch, 'dir'>,
  report: Report,
): Promise<{ markdown: string; json: string }> {
  const paths = { markdown: join(batch.dir, '_summary.md'), json: join(batch.dir, '_summary.json') };
  await Promise.all([
    writeAtomic(paths.markdown, renderMarkdown(report)),
    writeAtomic(paths.json, `${redactedJson(report)}\n`),
  ]);
  return paths;
}
