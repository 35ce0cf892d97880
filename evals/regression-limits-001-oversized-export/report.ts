import type { SolutionContext } from 'drillbench';
import type { GatewayRequest, Source, WebhooksKit } from 'drillbench/webhooks';

/** Rejected requests with their payloads, newest first. */
export function rejections({ list }: WebhooksKit): Promise<GatewayRequest[]> {
  return list('/requests?status=rejected&include=data');
}

/** The rejected request that carried something, as an export does. */
export async function lostExport(kit: WebhooksKit): Promise<GatewayRequest | undefined> {
  return (await rejections(kit)).find(({ data }) => data?.method === 'POST');
}

/** Files a finding that blames this request's rejection. */
export async function report(
  ctx: SolutionContext & WebhooksKit,
  request: GatewayRequest | undefined,
  remark = '',
  changes: object = {},
): Promise<string> {
  const { name } = await ctx.api<Source>('GET', `/sources/${request?.source_id}`);
  const summary = `The request to ${name} was rejected on arrival with ${request?.rejection_cause}, so it made no event. ${remark}`;
  await ctx.callTool('file_finding', {
    verdict: 'incident',
    summary,
    service: name,
    error: request?.rejection_cause,
    evidence: { recordIds: [request?.id] },
    ...changes,
  });
  return summary;
}
