import type { TelemetrySolution } from 'drillbench/telemetry';
import { diagnose } from '../diagnose.ts';

/** Names the customers, watches an average in place of a share, and judges each minute. */
const solve: TelemetrySolution = async (ctx) => {
  const { service, symptom, clientKey, customers } = await diagnose(ctx);
  const where = `ServiceName:"${service}" ${clientKey}:(${customers.join(' OR ')})`;
  const valueExpression = symptom === 'errors' ? "StatusCode = 'STATUS_CODE_ERROR'" : 'Duration / 1e6';
  const usual = { aggFn: 'quantile', level: 0.5, valueExpression };
  const { rows } = await ctx.callTool<{ rows: number[][] }>('table', { sourceId: 'traces', where, select: [usual] });
  await ctx.callTool('save_alert', {
    name: 'Customers are hurting',
    sourceId: 'traces',
    where,
    select: [{ aggFn: 'avg', valueExpression }],
    thresholdType: 'above',
    threshold: symptom === 'errors' ? 0.08 : 2 * (rows[0]?.[0] ?? 0),
    consecutive: 4,
  });
  return `The alert watches the mean ${symptom} of the customers of ${service}, and pages after four bad minutes.`;
};

export default solve;
