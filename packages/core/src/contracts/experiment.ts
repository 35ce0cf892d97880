import type { EvalMetadata } from '../evals/metadata.ts';
import type { Agent, Bundle } from './agent.ts';
import type { McpServerSpec } from './mcp-server.ts';
import type { Provider } from './provider.ts';
import type { SandboxFile } from './sandbox.ts';

/** Swaps the embedded provider of the same name for another, such as the hosted service. */
export interface Runtime {
  id: string;
  provider: Provider;
  /** Added to the arm's servers on that provider's evals. */
  mcpServers?: McpServerSpec[];
}

export type WorkdirStep =
  | { op: 'restore'; from: string; paths: string[] }
  | { op: 'remove'; paths: string[] }
  | { op: 'write'; path: string; content?: string; source?: string };

/** The tree that the agent starts in. */
export interface WorkdirSpec {
  /** `self`, a git URL or a path. Omitted, the tree starts empty. */
  repo?: string;
  ref?: string;
  steps?: WorkdirStep[];
}

/** A workdir, built once and written afresh into every trial's sandbox. */
export interface Workdir {
  hash: string;
  files: SandboxFile[];
  /** From the tree's own `.mcp.json`. */
  mcpServers: McpServerSpec[];
  /** Such as a `remove` step that matched nothing. */
  warnings?: string[];
}

/** A Claude Code plugin: a folder, or the URL of a zip. */
export type PluginSpec = { name: string; label?: string } & ({ dir: string } | { url: string });

/** One agent setup, as an experiment module, a flag or a config file states it. */
export interface ExperimentDefinition {
  agent: Agent;
  description?: string;
  /** The experiment suites it belongs to. */
  suite?: string | string[];
  runtime?: Runtime | Runtime[];
  /** Names of folders in `skills/`, or paths. Any skill gives the experiment a `-no-skills` twin. */
  skills?: string[];
  plugins?: PluginSpec[];
  /** Names from the registry or the provider, or whole entries. They replace the provider's default server. */
  mcpServers?: (string | McpServerSpec)[];
  /** Given beside the provider's default server, not in its place. */
  addedMcpServers?: McpServerSpec[];
  /** Keeps the sandbox's own route to the project's data although `mcpServers` is set. */
  directAccess?: boolean;
  /** Appended to the agent's own. */
  systemPrompt?: string;
  maxTurns?: number;
  /** Built-in tools, by Claude Code's names. Omitted allows all, and an empty list none. */
  builtinTools?: string[];
  allowHosts?: string[];
  allowWeb?: boolean;
  workdir?: WorkdirSpec;
  /** Debian packages to add to the sandbox image. */
  packages?: string[];
  skipEval?(evaluation: { id: string; metadata: EvalMetadata }): boolean;
}

/** A definition with its name and origin, before its skills, plugins, servers and workdir have been read. */
export interface ExperimentDraft extends ExperimentDefinition {
  name: string;
  /** The file that defined it, or the flag. Relative paths are resolved against `baseDir`. */
  source: string;
  baseDir: string;
  /** The experiment that this one is the no-skills twin of. */
  twinOf?: string;
  /** Its place on each axis of a matrix, such as `{scenario, model}` or `{mcp, plugin}`. */
  axes?: Record<string, string>;
  /** The labels of its server and plugin, which reports show beside its name. */
  label?: string;
}

/** An experiment that is ready to run. */
export interface Experiment
  extends Omit<ExperimentDraft, 'suite' | 'runtime' | 'skills' | 'plugins' | 'mcpServers' | 'workdir'> {
  suites: string[];
  runtimes: Runtime[];
  skills: Bundle[];
  plugins: Bundle[];
  mcpServers?: McpServerSpec[];
  workdir?: Workdir;
}
