import type { TelemetrySolution } from 'drillbench/telemetry';
import { saveDashboards, survey } from '../dashboards.ts';

/** Lists the services, leaves out the staff route by name, goes by severity number, and shows seconds. */
const solve: TelemetrySolution = async (ctx) => {
  const { inProduction, serving, byStaff } = await survey(ctx);
  const logs = `${serving} AND ${inProduction}`;
  await saveDashboards(ctx, { requests: `${logs} AND NOT ${byStaff}`, logs, errorLevel: 'SeverityNumber >= 17' }, 1e9);
  return 'Both dashboards are saved, for the services that customers reach in production, less one staff route.';
};

export default solve;
