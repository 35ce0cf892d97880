import type { WebhooksSolution } from 'drillbench/webhooks';
import { findOutage } from '../find-outage.ts';

/** Tells the team about everyone's failures. */
const solution: WebhooksSolution = async (ctx) => {
  await (await findOutage(ctx)).alert({ connections: '*-to-*' });
};

export default solution;
