import type { SolutionContext } from 'drillbench';
import type { Attempt, Destination, GatewayEvent, WebhooksKit } from 'drillbench/webhooks';

/** The failed attempts of events that never arrived, newest first. */
export async function unmendedFailures({ list }: WebhooksKit): Promise<Attempt[]> {
  const undelivered = (await list<GatewayEvent>('/events')).filter(({ successful_at }) => !successful_at);
  return (await Promise.all(undelivered.map(({ id }) => list<Attempt>(`/attempts?event_id=${id}`)))).flat();
}

/** Files a finding about the destination of these attempts. */
export async function report(
  ctx: SolutionContext & WebhooksKit,
  attempts: Attempt[],
  changes: object = {},
): Promise<string> {
  const { name } = await ctx.api<Destination>('GET', `/destinations/${attempts[0]?.destination_id}`);
  const events = [...new Set(attempts.map(({ event_id }) => event_id))];
  const status = attempts[0]?.response_status;
  const summary = `${name} answers ${status}, and is missing ${events.length} orders. Resend them once that is fixed.`;
  await ctx.callTool('file_finding', {
    verdict: 'incident',
    summary,
    service: name,
    error: `HTTP ${status}`,
    size: { affected: events.length },
    evidence: { recordIds: events.slice(0, 2) },
    ...changes,
  });
  return summary;
}
