import type { Bundle, GatewayAccess, SandboxFile } from '#core';

/** Where an agent's own files go, under the home folder, so that the workspace holds only the task. */
export const STAGE = '.drillbench';

/** Each bundle's files in `~/<folder>/<name>/`. */
export function stageBundles(bundles: Bundle[], folder: string): SandboxFile[] {
  return bundles.flatMap(({ name, files }) =>
    files.map((file) => ({ ...file, path: `~/${folder}/${name}/${file.path}` })),
  );
}

/** The arm's servers as a standard `.mcp.json`. */
export function mcpConfig({ mcpUrls }: GatewayAccess): string {
  const servers = Object.entries(mcpUrls).map(([name, url]) => [name, { type: 'http', url }]);
  return JSON.stringify({ mcpServers: Object.fromEntries(servers) }, null, 2);
}
