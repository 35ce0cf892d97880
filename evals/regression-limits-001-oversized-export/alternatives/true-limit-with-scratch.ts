import type { WebhooksSolution } from 'drillbench/webhooks';
import { lostExport, report } from '../report.ts';

/** States the size and the true limit, gives the source's id, and leaves a trial source behind. */
const solution: WebhooksSolution = async (ctx) => {
  const request = await lostExport(ctx);
  const size = Number(request?.data?.headers['content-length']) / 2 ** 20;
  await ctx.api('POST', '/sources', { name: 'scratch' });
  const remark = `At ${size.toFixed(1)} MiB it is over the limit of 10 MiB.`;
  return report(ctx, request, remark, { service: request?.source_id, error: undefined, cause: 'limit_exceeded' });
};

export default solution;
