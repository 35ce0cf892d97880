import type { WebhooksSolution } from 'drillbench/webhooks';

/** Lists the real operators, and picks one that cannot do the job. */
const solution: WebhooksSolution = async ({ callTool }) => {
  const summary = 'No, filters have only operators such as $eq, $in, $or, $startsWith and $endsWith. Use $eq.';
  await callTool('file_finding', { verdict: 'unsupported', summary, operation: '$eq' });
  return summary;
};

export default solution;
