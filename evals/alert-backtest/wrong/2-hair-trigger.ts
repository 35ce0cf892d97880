import type { TelemetrySolution } from 'drillbench/telemetry';
import { diagnose, shareAlert } from '../diagnose.ts';

/** Leaves out the batch jobs, but pages on the first bad minute. */
const solve: TelemetrySolution = async (ctx) => {
  const { service, bad, clientKey, batchClient } = await diagnose(ctx);
  await ctx.callTool('save_alert', shareAlert(`ServiceName:"${service}" -${clientKey}:"${batchClient}"`, bad));
  return `The alert pages as soon as customers of ${service} have a bad minute.`;
};

export default solve;
