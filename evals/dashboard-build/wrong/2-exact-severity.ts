import type { TelemetrySolution } from 'drillbench/telemetry';
import { saveDashboards, survey } from '../dashboards.ts';

/** The right traffic, but only one spelling of the error level. */
const solve: TelemetrySolution = async (ctx) => {
  const { byCustomers, inProduction, serving } = await survey(ctx);
  await saveDashboards(ctx, {
    requests: `${byCustomers} AND ${inProduction}`,
    logs: `${serving} AND ${inProduction}`,
    errorLevel: "SeverityText = 'ERROR'",
  });
  return 'Both dashboards are saved, for customer traffic in production.';
};

export default solve;
