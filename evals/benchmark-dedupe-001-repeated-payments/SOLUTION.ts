import type { WebhooksSolution } from 'drillbench/webhooks';
import { findRepeats } from './find-repeats.ts';

const solution: WebhooksSolution = async (ctx) => {
  const { key, window, deduplicate } = await findRepeats(ctx);
  await deduplicate();
  return `The ledger's connection now drops a notification whose ${key} it has seen in the last ${window / 60_000} minutes.`;
};

export default solution;
