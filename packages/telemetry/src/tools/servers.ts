import type { ToolServer } from '#core';
import { dashboardTools } from './dashboard-tools.ts';
import { deltasTool } from './deltas-tool.ts';
import type { Desk } from './desk.ts';
import { exploreTools } from './explore-tools.ts';
import { ruleTools } from './rule-tools.ts';
import { sourceTools } from './source-tools.ts';
import { sqlTool } from './sql-tool.ts';
import { tryOutTools } from './try-out-tools.ts';
import { waterfallTool } from './waterfall-tool.ts';

/** No tool of `workspace` returns data, so it offers no way round the server that an arm measures. */
export function telemetryServers(desk: Desk): Record<string, ToolServer> {
  return {
    observability: {
      offered: 'default',
      instructions: 'Traces, logs and metrics. A result has `cut` if anything was left out.',
      tools: [
        ...sourceTools(desk),
        ...exploreTools(desk),
        deltasTool(desk),
        waterfallTool(desk),
        sqlTool(desk),
        ...tryOutTools(desk),
      ],
    },
    sql: { offered: 'named', tools: [sqlTool(desk)] },
    workspace: { offered: 'always', tools: [...dashboardTools(desk), ...ruleTools(desk)] },
  };
}
