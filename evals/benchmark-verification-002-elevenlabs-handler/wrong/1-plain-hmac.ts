import type { WebhooksSolution } from 'drillbench/webhooks';
import { findCalls, requireOfRequests } from '../lock-down.ts';

/** Assumes that ElevenLabs is unsupported. Plain HMAC leaves out its timestamp, and so refuses everything. */
const solution: WebhooksSolution = async (ctx) => {
  const { auth, changeSource } = await findCalls(ctx);
  const hmac = { ...auth, algorithm: 'sha256', encoding: 'hex', header_key: 'elevenlabs-signature' };
  await changeSource({ config: { auth_type: 'HMAC', auth: hmac } });
  requireOfRequests();
};

export default solution;
