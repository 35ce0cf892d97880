interface McpServerBase {
  name: string;
  /** The file and key that defined it, for error messages. */
  source?: string;
  label?: string;
  /** Words that would tell the judge which server was used. */
  brandTerms?: string[];
  /** Bare tool names or globs. Omitted, every tool is allowed. */
  allowTools?: string[];
  denyTools?: string[];
  /** The sandbox keeps its own route to the project's data in an arm that measures this server. */
  directAccess?: boolean;
}

/** One of the project's own tool servers. */
export interface ProjectServerSpec extends McpServerBase {
  type: 'project';
}

/** A program to start. Values may hold `${NAME}` for a project variable, else a host variable. */
export interface ServerCommand {
  command: string;
  args?: string[];
  env?: Record<string, string>;
  cwd?: string;
}

/** Started for each trial: on the host, or inside the sandbox when the command is not the operator's own. */
export interface StdioServerSpec extends McpServerBase, ServerCommand {
  type: 'stdio';
  runIn?: 'host' | 'sandbox';
}

/** Streamable HTTP or SSE. With `start`, it is started when it does not answer, or for each trial if `url` has `${PORT}`. */
export interface HttpServerSpec extends McpServerBase {
  type: 'http';
  url: string;
  headers?: Record<string, string>;
  start?: ServerCommand;
  /** Came from a workdir's own files: it gets no host variable, and reaches only hosts that the experiment allows. */
  untrusted?: boolean;
}

export type McpServerSpec = ProjectServerSpec | StdioServerSpec | HttpServerSpec;
