import type { JailRequest, SandboxLimits, SandboxTool } from '#core';
import type { RelaySettings } from '../relay/protocol.ts';
import type { Carrier } from '../session/carrier.ts';

export interface Needs {
  tools: SandboxTool[];
  packages?: string[];
  signal?: AbortSignal;
}

export interface LaunchRequest extends Needs {
  limits: SandboxLimits;
  /** Makes it a jail: these are shown read-only, and only the scratch folder is writable. */
  jail?: Pick<JailRequest, 'program' | 'dataDir'>;
}

/** Where things are, as seen from inside. */
export interface Layout {
  workspace: string;
  home: string;
  tmp: string;
  tools: string;
  data: string;
  scratch: string;
  program: string;
}

export interface Launched extends Pick<RelaySettings, 'hostFolder' | 'watch'> {
  carrier: Carrier;
  layout: Layout;
  /** PATH, after the tools' own folders. */
  systemPath: string;
  /** The image's own variables. */
  env?: Record<string, string>;
}

/** What differs between Docker, bubblewrap and a plain process. */
export interface Launcher {
  prepare(needs: Needs, say: (line: string) => void): Promise<void>;
  launch(request: LaunchRequest): Promise<Launched>;
}

export const ISOLATED_LAYOUT: Layout = {
  workspace: '/workspace',
  home: '/home/agent',
  tmp: '/tmp',
  tools: '/opt/tools',
  data: '/data',
  scratch: '/scratch',
  program: '/opt/jail/program.mjs',
};
export const WRITABLE_FOLDERS = [ISOLATED_LAYOUT.workspace, ISOLATED_LAYOUT.home, ISOLATED_LAYOUT.tmp];
export const ISOLATED_NODE = `${ISOLATED_LAYOUT.tools}/node/bin/node`;
export const SYSTEM_PATH = '/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin';
export const AGENT_ID = 1000;
export const AGENT_PASSWD_LINE = `agent:x:${AGENT_ID}:${AGENT_ID}:agent:${ISOLATED_LAYOUT.home}:/bin/bash`;
export const AGENT_GROUP_LINE = `agent:x:${AGENT_ID}:`;
