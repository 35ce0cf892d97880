import { ConfigError, type Platform, type SandboxTool } from '#core';

const NODE_VERSION = '26.15.1';
const NPM_VERSION = '12.2.3';

const nodeTool: SandboxTool = {
  name: 'node',
  packages: ({ os, arch }) => [`node-${os}-${arch}@${NODE_VERSION}`, `npm@${NPM_VERSION}`],
  commands: ({ os, arch }) => ({
    node: `node-${os}-${arch}/bin/node`,
    npm: 'npm/bin/npm-cli.js',
    npx: 'npm/bin/npx-cli.js',
  }),
};

/** Node first, then each tool once, in a fixed order so that images share their layers. */
export function withNode(tools: SandboxTool[]): SandboxTool[] {
  const byName = new Map(tools.map((tool) => [tool.name, tool]));
  for (const name of byName.keys()) {
    if (name === nodeTool.name || !/^\w[\w.-]*$/.test(name)) {
      throw new ConfigError(
        `sandbox tool name "${name}" cannot be used; use letters, digits and dashes, and not "node"`,
      );
    }
  }
  return [nodeTool, ...[...byName.values()].sort((a, b) => (a.name < b.name ? -1 : 1))];
}

/** The platform for an architecture as Node, Docker or `uname` names it. */
export function platformOf(os: string, architecture: string): Platform {
  const arch = ({ x64: 'x64', amd64: 'x64', x86_64: 'x64', arm64: 'arm64', aarch64: 'arm64' } as const)[architecture];
  if (arch && (os === 'linux' || os === 'darwin')) return { os, arch };
  throw new ConfigError(`${os} on ${architecture} is not supported; use Linux or macOS, on x64 or arm64`);
}

export const hostPlatform = (): Platform => platformOf(process.platform, process.arch);
