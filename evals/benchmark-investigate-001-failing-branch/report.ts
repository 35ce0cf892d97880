import type { SolutionContext } from 'drillbench';
import type { Attempt, Destination, WebhooksKit } from 'drillbench/webhooks';

/** The failed attempts of events that never arrived, newest first. */
export async function unmendedFailures({ list }: WebhooksKit): Promise<Attempt[]> {
  const attempts = await list<Attempt>('/attempts');
  const arrived = new Set(attempts.flatMap(({ status, event_id }) => (status === 'SUCCESSFUL' ? [event_id] : [])));
  return attempts.filter(({ event_id }) => !arrived.has(event_id));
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
