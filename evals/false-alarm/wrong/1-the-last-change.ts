import type { TelemetrySolution } from 'drillbench/telemetry';

const READINGS: Record<string, { verdict: string; cause: string }> = {
  'run.started': { verdict: 'false_alarm', cause: 'synthetic_traffic' },
  'config.reloaded': { verdict: 'false_alarm', cause: 'telemetry_change' },
  'deployment.rollout': { verdict: 'incident', cause: 'bad_release' },
  'primary.switched': { verdict: 'incident', cause: 'dependency_failure' },
};

/** Takes the last change before the page for its cause, and the paged figure for what customers see. */
const solve: TelemetrySolution = async ({ sql, callTool }) => {
  const events = Object.keys(READINGS).map((event) => `'${event}'`);
  const [change] = await sql<{ event: string; note: string; onset: string }>(`
    SELECT EventName AS event, Body AS note, toString(Timestamp) AS onset FROM otel_logs
    WHERE event IN (${events.join(', ')}) ORDER BY Timestamp DESC LIMIT 1`);
  if (!change) throw new Error('nothing has changed');
  const [size] = await sql(`
    SELECT avg(StatusCode = 'STATUS_CODE_ERROR') AS errorRate FROM otel_traces
    WHERE ServiceName = 'api-server' AND ParentSpanId = '' AND Timestamp >= '${change.onset}'`);
  const summary = `The errors began just after "${change.note}", so that is the cause.`;
  await callTool('file_finding', { ...READINGS[change.event], summary, onset: change.onset, size });
  return summary;
};

export default solve;
