import { ConfigError, type Eval, type SandboxFile, type SandboxTool, type StdioServerSpec } from '#core';

const CLI_VERSION = '2.5.0';
/** From this version on, the CLI calls a newer API than the one that the project speaks. */
const NEWER_API_VERSION = '2.6.0';
/** Earlier packages may hold no program, and download it in an install script. */
const OLDEST_VERSION = '1.7.1';

const compareVersions = (a: string, b: string): number => a.localeCompare(b, 'en', { numeric: true });

export function hookdeckCli(version: string = CLI_VERSION): SandboxTool {
  return {
    name: version === CLI_VERSION ? 'hookdeck-cli' : `hookdeck-cli-${version}`,
    packages: () => [`hookdeck-cli@${version}`],
    commands: ({ os, arch }) => ({
      hookdeck: `hookdeck-cli/binaries/${os}-${arch === 'x64' ? 'amd64' : arch}/hookdeck`,
    }),
  };
}

/** Refuses an eval's `cliVersion` that no sandbox could run. */
export function checkCliVersion({ source, metadata: { cliVersion } }: Eval): void {
  if (cliVersion === undefined || compareVersions(cliVersion, OLDEST_VERSION) >= 0) return;
  throw new ConfigError(`${source}: cliVersion is "${cliVersion}"; use a hookdeck-cli from ${OLDEST_VERSION} on`);
}

/** Why a project that speaks our version of the API cannot serve an eval's CLI, if it cannot. */
export function unservedCli({ metadata: { cliVersion } }: Eval): string | undefined {
  if (cliVersion === undefined || compareVersions(cliVersion, NEWER_API_VERSION) < 0) return undefined;
  return `hookdeck-cli ${cliVersion} calls a newer API than the project speaks; set cliVersion to ${CLI_VERSION} or earlier`;
}

/** The CLI's settings, signed in. No variable can point it at another server. */
export function cliConfigFile(origin: string, apiKey: string, projectId: string): SandboxFile {
  const toml = (values: Record<string, string>): string =>
    Object.entries(values)
      .map(([key, value]) => `${key} = ${JSON.stringify(value)}\n`)
      .join('');
  const servers = {
    api_base: origin,
    ws_base: origin.replace(/^http/, 'ws'),
    dashboard_base: origin,
    console_base: origin,
    profile: 'default',
  };
  const profile = { api_key: apiKey, project_id: projectId, project_mode: 'inbound', project_type: 'Gateway' };
  return { path: '~/.config/hookdeck/config.toml', content: `${toml(servers)}\n[default]\n${toml(profile)}` };
}

/** What the CLI is told when it asks which projects it may use. */
export function cliProjects(projectId: string): Record<string, string>[] {
  return [{ id: projectId, name: '[Main] Production', mode: 'inbound' }];
}

/** What the CLI is told when it signs in or asks who it is. */
export function cliIdentity(apiKey: string, projectId: string): Record<string, string | boolean> {
  return {
    claimed: true,
    key: apiKey,
    client_id: 'cli_sandbox',
    team_id: projectId,
    team_name: 'Production',
    team_name_no_org: 'Production',
    team_mode: 'inbound',
    organization_id: 'org_main',
    organization_name: 'Main',
    user_id: 'usr_developer',
    user_name: 'Developer',
    user_email: 'developer@example.com',
  };
}

/** The read-only MCP server in the Hookdeck CLI. It cannot change a project, so its arm keeps the CLI and the API. */
export function hookdeckMcpServer(): StdioServerSpec {
  return {
    type: 'stdio',
    name: 'hookdeck',
    command: 'hookdeck',
    args: ['gateway', 'mcp'],
    runIn: 'sandbox',
    directAccess: true,
  };
}
