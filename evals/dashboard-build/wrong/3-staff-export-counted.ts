import type { TelemetrySolution } from 'drillbench/telemetry';
import { saveDashboards, survey } from '../dashboards.ts';

/** The right services, but with the slow staff export among their requests. */
const solve: TelemetrySolution = async (ctx) => {
  const { inProduction, serving } = await survey(ctx);
  const logs = `${serving} AND ${inProduction}`;
  await saveDashboards(ctx, { requests: logs, logs, errorLevel: "SeverityText ILIKE 'err%'" });
  return 'Both dashboards are saved, for the services that customers reach in production.';
};

export default solve;
