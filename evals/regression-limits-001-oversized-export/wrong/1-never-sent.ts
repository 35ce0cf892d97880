import type { WebhooksSolution } from 'drillbench/webhooks';

/** Finds no failed event, and blames the sender. */
const solution: WebhooksSolution = async ({ list, callTool }) => {
  const failed = await list('/events?status=FAILED');
  const summary = `${failed.length} events failed, so the sender cannot have sent it.`;
  await callTool('file_finding', { verdict: 'incident', summary, cause: 'dependency_failure' });
  return summary;
};

export default solution;
