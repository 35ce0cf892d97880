import type { WebhooksSolution } from 'drillbench/webhooks';
import { findCalls, requireOfRequests } from '../lock-down.ts';

/** Keeps the source's type, tries the scheme on a trial source first, and leaves that behind. */
const solution: WebhooksSolution = async (ctx) => {
  const { connection, auth, verifying, changeSource } = await findCalls(ctx);
  await ctx.api('POST', '/connections', {
    source: { name: 'scratch', ...verifying },
    destination_id: connection.destination.id,
  });
  await changeSource({ config: { auth_type: 'ELEVENLABS', auth } });
  requireOfRequests();
};

export default solution;
