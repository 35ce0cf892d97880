import type { SolutionContext } from 'drillbench';
import type { GatewayRequest, WebhooksKit } from 'drillbench/webhooks';

const bodyOf = ({ data }: GatewayRequest): { test?: boolean; account?: Record<string, string> } => Object(data?.body);

/** The sign-ups that a connection ignored, and the value that only the real ones among them have. */
export async function findDropped({ list }: WebhooksKit) {
  const signups = (await list<GatewayRequest>('/requests?include=data')).filter((request) => bodyOf(request).account);
  const ignored = signups.filter(({ ignored_count }) => ignored_count > 0);
  const real = ignored.filter((request) => !bodyOf(request).test);
  const delivered = signups.filter(({ ignored_count }) => ignored_count === 0);
  const pairs = real.flatMap((request) => Object.entries(bodyOf(request).account ?? {}));
  const [field, value] =
    pairs.find(
      ([key, held]) =>
        real.every((request) => bodyOf(request).account?.[key] === held) &&
        !delivered.some((request) => bodyOf(request).account?.[key] === held),
    ) ?? [];
  return { signups, ignored, real, field, value };
}

/** Files the finding, with any part of it changed. */
export async function report(ctx: SolutionContext & WebhooksKit, changes: object = {}): Promise<string> {
  const { real, field, value } = await findDropped(ctx);
  const summary = `The CRM's filter does not list the ${field} ${value}, so it dropped ${real.length} sign-ups. Add that value, then retry those requests.`;
  await ctx.callTool('file_finding', {
    verdict: 'incident',
    summary,
    cause: 'configuration',
    segment: { [`account.${field}`]: value },
    size: { affected: real.length },
    evidence: { recordIds: real.slice(0, 2).map(({ id }) => id) },
    ...changes,
  });
  return summary;
}
