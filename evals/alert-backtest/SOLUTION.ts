import type { TelemetrySolution } from 'drillbench/telemetry';
import { diagnose, shareAlert } from './diagnose.ts';

const solve: TelemetrySolution = async (ctx) => {
  const { service, symptom, bad, clientKey, batchClient, from, to } = await diagnose(ctx);
  const where = `ServiceName:"${service}" AND NOT ${clientKey}:"${batchClient}"`;
  const { id } = await ctx.callTool<{ id: string }>('save_alert', {
    ...shareAlert(where, bad),
    intervalMinutes: 2,
    consecutive: 3,
  });
  const { firings } = await ctx.callTool<{ firings: number }>('test_alert', { id });
  return (
    `The alert pages when over 12% of requests to ${service} match ${bad}, for three two-minute windows in a row. ` +
    `That is the ${symptom} incident of about ${from} to ${to}. It leaves out ${clientKey} ${batchClient}, the batch jobs, ` +
    `and a blip cannot fill three windows. On the stored data it fires ${firings} time(s).`
  );
};

export default solve;
