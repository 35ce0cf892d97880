import type { WebhooksSolution } from 'drillbench/webhooks';
import { findCalls, requireOfRequests } from './lock-down.ts';

const solution: WebhooksSolution = async (ctx) => {
  const { connection, changeSource } = await findCalls(ctx);
  await changeSource();
  requireOfRequests();
  return `${connection.source.name} now verifies ElevenLabs' signature at the same URL, and server.js verifies Hookdeck's.`;
};

export default solution;
