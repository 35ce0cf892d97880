import type { SandboxFile, SandboxTool, StdioServerSpec } from '#core';

/** Later versions call a newer API than the one that the embedded project speaks. */
const CLI_VERSION = '2.5.0';

export const hookdeckCli: SandboxTool = {
  name: 'hookdeck-cli',
  packages: () => [`hookdeck-cli@${CLI_VERSION}`],
  commands: ({ os, arch }) => ({ hookdeck: `hookdeck-cli/binaries/${os}-${arch === 'x64' ? 'amd64' : arch}/hookdeck` }),
};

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
