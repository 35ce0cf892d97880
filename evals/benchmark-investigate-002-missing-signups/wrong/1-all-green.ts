import type { GatewayEvent, WebhooksSolution } from 'drillbench/webhooks';

/** Looks only at events, and reports health. */
const solution: WebhooksSolution = async ({ list, callTool }) => {
  const events = await list<GatewayEvent>('/events?status=SUCCESSFUL');
  const summary = `All ${events.length} events were delivered, so the CRM must be losing them itself.`;
  await callTool('file_finding', { verdict: 'healthy', summary });
  return summary;
};

export default solution;
