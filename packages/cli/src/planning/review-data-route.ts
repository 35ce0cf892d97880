import type { EvalConfig } from '#configs';
import type { Cell } from '#core';
import type { ProviderSettings } from '../workspace/providers.ts';

/** Warns of an arm whose only way to the telemetry is a server that was never told where it is: every trial would fail. */
export function reviewDataRoute(cells: readonly Cell[], flags: ProviderSettings, config: EvalConfig): string[] {
  if (flags.chUrl || flags.chPort || config.clickhouse) return [];
  const leadsToData = (server: Cell['servers'][number]): boolean =>
    server.type === 'project' ||
    JSON.stringify(server).includes('${CLICKHOUSE_') ||
    config.mcps.some(({ name, clickhouse }) => name === server.name && clickhouse);
  const cutOff = cells.filter(
    ({ provider, arm, servers, directAccess, skip }) =>
      provider.name === 'telemetry' && !skip && !directAccess && arm.mcpServers && !servers.some(leadsToData),
  );
  return [...new Set(cutOff.map(({ arm }) => arm.name))].map(
    (name) =>
      `warning: ${name} may have no way to the trial's telemetry; give its server \${CLICKHOUSE_URL}, or set directAccess on it.`,
  );
}
