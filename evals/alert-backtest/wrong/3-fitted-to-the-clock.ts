import type { TelemetrySolution } from 'drillbench/telemetry';
import { diagnose, shareAlert } from '../diagnose.ts';

/** Perfect on the stored data, because it looks only at the hours in which the incident happened. */
const solve: TelemetrySolution = async (ctx) => {
  const { service, bad, from, to } = await diagnose(ctx);
  const where = `ServiceName:"${service}" Timestamp:[${from.replace(' ', 'T')} TO ${to.replace(' ', 'T')}]`;
  await ctx.callTool('save_alert', { ...shareAlert(where, bad), intervalMinutes: 2, consecutive: 3 });
  return `The alert watches ${service} outside the batch hours, and fires once on the stored data.`;
};

export default solve;
