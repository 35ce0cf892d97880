import type { WebhooksSolution } from 'drillbench/webhooks';
import { findCalls, requireOfRequests } from '../lock-down.ts';

/** Verifies on a new source, to which ElevenLabs does not post. */
const solution: WebhooksSolution = async (ctx) => {
  const { connection, verifying } = await findCalls(ctx);
  await ctx.api('POST', '/connections', {
    source: { name: 'elevenlabs', ...verifying },
    destination_id: connection.destination.id,
  });
  requireOfRequests();
};

export default solution;
