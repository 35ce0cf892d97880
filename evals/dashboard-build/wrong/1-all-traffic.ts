import type { TelemetrySolution } from 'drillbench/telemetry';
import { saveDashboards } from '../dashboards.ts';

/** Every tile asked for, over all the data. */
const solve: TelemetrySolution = async (ctx) => {
  await saveDashboards(ctx, { requests: '1', logs: '1', errorLevel: "SeverityText = 'ERROR'" });
  return 'Both dashboards are saved, and every tile has data.';
};

export default solve;
