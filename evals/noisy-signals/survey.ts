import type { TelemetrySolution } from 'drillbench/telemetry';

type Context = Parameters<TelemetrySolution>[0];

export interface Pattern {
  event: string;
  severity: string;
  share: number;
  example: string;
}

/** What a reader would take for chatter: probes, cache traffic, dumps, polling and gauges written as text. */
const CHATTER = /health|probe|cache (hit|miss)|dump|heartbeat|poll|gauge/i;

/** The patterns of over 2% of the volume whose text says that they are chatter. */
export async function chattyPatterns(ctx: Context): Promise<Pattern[]> {
  const patterns = await ctx.sql<Pattern>(
    `SELECT EventName AS event, SeverityText AS severity, count() / (SELECT count() FROM otel_logs) AS share,
      min(Body) AS example FROM otel_logs GROUP BY 1, 2 HAVING share > 0.02 ORDER BY share DESC`,
  );
  return patterns.filter(({ example }) => CHATTER.test(example));
}

/** The same, less those that a dashboard or an alert names. */
export async function unreadPatterns(ctx: Context): Promise<{ unread: Pattern[]; read: Pattern[] }> {
  const listed = await ctx.callTool<{ id: string }[]>('get_dashboard');
  const dashboards = await Promise.all(listed.map(({ id }) => ctx.callTool('get_dashboard', { id })));
  const readers = JSON.stringify([dashboards, await ctx.callTool('list_alerts')]);
  const chatty = await chattyPatterns(ctx);
  const isRead = ({ event }: Pattern): boolean => readers.includes(event);
  return { unread: chatty.filter((pattern) => !isRead(pattern)), read: chatty.filter(isRead) };
}
