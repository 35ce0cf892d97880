import type { Random } from 'drillbench';
import type { Webhook } from 'drillbench/webhooks';

/** How long the worker takes, in seconds. Only a large job and the copy together outlast a delivery's 60 s. */
export const SECONDS = { small: 4, large: 45, copy: 45 };

export function upload(random: Random, size: 'small' | 'large'): Webhook {
  return { body: { id: `upl_${random.hex(10)}`, type: 'upload.finished', size } };
}
