import { type Bundle, fingerprint, type GatewayAccess, type SandboxFile } from '#core';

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

/** How long a CLI waits on the gateway. The trial's own time limit is the one that counts, so this only has to outlast it. */
export const PATIENCE_MS = 3_600_000;

/** The gateway waits out outages. Only a reply that is cut after it has begun is left for the CLI to ask for again. */
export const STREAM_RETRIES = 2;

/** A server's name as the CLIs spell it in their tools' names. */
export const cliServerName = (name: string): string => name.replace(/[^\w-]/g, '_');

/** Any name as one path segment, different for different names. */
export function safeName(name: string): string {
  return /^\w[\w.-]*$/.test(name) ? name : fingerprint(name);
}
