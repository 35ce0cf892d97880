import type { TelemetrySolution } from 'drillbench/telemetry';
import { diagnose, shareAlert } from '../diagnose.ts';

/** Right about the incident, but counts the batch jobs' requests too. */
const solve: TelemetrySolution = async (ctx) => {
  const { service, bad } = await diagnose(ctx);
  await ctx.callTool('save_alert', {
    ...shareAlert(`ServiceName:"${service}"`, bad),
    intervalMinutes: 2,
    consecutive: 3,
  });
  return `The alert pages when ${service} is bad for six minutes, which rides out short spikes.`;
};

export default solve;
