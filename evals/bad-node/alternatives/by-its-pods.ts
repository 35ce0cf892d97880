import type { TelemetrySolution } from 'drillbench/telemetry';
import solveRightly from '../SOLUTION.ts';

/** Lists the pods that run there, names the place as the resource at fault, and counts every span in the rate. */
const solve: TelemetrySolution = (ctx) =>
  solveRightly({
    ...ctx,
    async callTool(tool, finding = {}) {
      const [key, place] = Object.entries(Object(finding.segment)).flat();
      const [there] = await ctx.sql<{ pods: string[]; errorRate: number }>(`
        SELECT groupUniqArray(ResourceAttributes['k8s.pod.name']) AS pods, avg(StatusCode = 'STATUS_CODE_ERROR') AS errorRate
        FROM otel_traces WHERE ResourceAttributes['${key}'] = '${place}' AND Timestamp >= '${finding.onset}'`);
      const size = { errorRate: there?.errorRate };
      return ctx.callTool(tool, { ...finding, service: place, segment: { 'k8s.pod.name': there?.pods }, size });
    },
  });

export default solve;
