import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import type { z } from 'zod';
import type { Eval } from '../evals/eval.ts';
import type { EngineQuery, HttpCall, ToolCall } from '../records/calls.ts';
import type { McpServerSpec } from './mcp-server.ts';
import type { SandboxBackend, SandboxFile, SandboxTool } from './sandbox.ts';

/** The call that a tool or route is answering. */
export interface CallContext {
  /** Unique to the call, and fit for use as a query id. */
  id: string;
  /** True when the call came from the sandbox. Any other caller is a process on the host, and must show a credential. */
  inside: boolean;
  signal: AbortSignal;
  /** Adds a query to this call's entry in the record. */
  noteQuery(query: EngineQuery): void;
  /** Adds a remark to this call's entry in the record, such as that the route does not exist here. */
  note(remark: string): void;
}

/** Thrown by a tool or route when the fault is ours, such as a dead engine. It makes the trial an `error`. */
export class ProjectFault extends Error {
  override name = 'ProjectFault';
}

/** An MCP tool. Any throw but a `ProjectFault` reaches the agent as a tool error, so say how to mend the call. */
export interface Tool<Input extends z.ZodType = z.ZodType> {
  name: string;
  description: string;
  input: Input;
  /** A string is sent as it is, and anything else as JSON. */
  run(input: z.output<Input>, call: CallContext): unknown;
}

/** Types a tool's `run` from its input schema. */
export function defineTool<Input extends z.ZodType>(tool: Tool<Input>): Tool {
  return tool;
}

/** An MCP server that lives in the provider's own process. */
export interface ToolServer {
  /** `always`: in every arm, as tools for filing work are. `default`: unless the arm names servers. `named`: on request. */
  offered: 'always' | 'default' | 'named';
  instructions?: string;
  tools: Tool[];
}

/** A call to one of the arm's own MCP servers, on its way there. */
export interface OutsideCall {
  /** The id of its entry in the record. */
  id: string;
  server: string;
  tool: string;
  input: Record<string, unknown>;
  /** Sends it on, with this input, and gives the MCP result. */
  send(input: Record<string, unknown>): Promise<Record<string, unknown>>;
}

/** What decides a project's contents. The same values give the same project. */
export interface Variant {
  seed: number;
  volumeFactor: number;
  /** The time that counts as now, in ISO 8601. */
  anchorTime: string;
  /** The anchor is the wall clock, so the agent is told no fixed time. */
  live: boolean;
}

export interface LeaseRequest extends Variant {
  eval: Eval;
  /** `http://127.0.0.1:<port>`, which reaches the project's routes both from the sandbox and from the host. */
  origin: string;
  /** False in an arm that measures an MCP server: the sandbox gets no variable or route that goes round the server. */
  directAccess: boolean;
  /** The arm's MCP servers by name, for a briefing that depends on them. */
  mcpServers: McpServerSpec[];
  /** The strongest isolation on this machine, for the provider's own processes. */
  jails(): Promise<SandboxBackend>;
  signal: AbortSignal;
}

/** One trial's own copy of a product. Every member but `seed` is read only after seeding. */
export interface Project<Context extends object = object> {
  id?: string;
  /** Fills the project from the eval's `remote/` folder, and throws if the eval's precondition does not hold. */
  seed?(): Promise<void>;
  /** Added to the agent's system prompt. */
  briefing?: string;
  /** The sandbox's variables. Never a real credential: swap one in behind `routes`. */
  variables?: Record<string, string>;
  /** What `${NAME}` means in the settings of an MCP server on the host, laid over `variables`. */
  hostVariables?: Record<string, string>;
  files?: SandboxFile[];
  /** Answers every request to the origin whose path does not start with `/_gateway/`. */
  routes?(request: Request, call: CallContext): Response | Promise<Response>;
  /** Answers WebSocket handshakes to the origin. */
  upgrade?(request: IncomingMessage, socket: Duplex, head: Buffer): void;
  toolServers?: Record<string, ToolServer>;
  /** Stands between the agent and the arm's own MCP servers, to learn what they do to the product. Returns the MCP result. */
  aroundOutsideCall?(call: OutsideCall): Promise<Record<string, unknown>>;
  /**
   * Called when the agent has ended. The JSON it returns is stored as the state the agent left. It may fill in the
   * timings of the calls' queries, where a real server reports them only later. `serve` calls it before each
   * scoring, with `attended`, since a person may have worked in the product by hand.
   */
  state?(calls?: { toolCalls: ToolCall[]; httpCalls: HttpCall[]; attended?: boolean }): unknown;
  /** Added to the scorer's `ctx`. */
  context: Context;
  /** Runs the scorer, for helpers that must find this project without being handed `ctx`. */
  aroundScorer?<T>(score: () => Promise<T>, sandbox?: { readonly ranCommand: boolean }): Promise<T>;
  /** Faults in the seeded project itself, such as a leak of the answer. `validate` calls it. */
  audit?(): Promise<string[]>;
  release?(): void | Promise<void>;
}

/** Makes projects of one product. */
export interface Provider<Context extends object = object> {
  name: string;
  /** Enters its evals' hashes. Change it when its data or shared checks change, so that old results are not compared. */
  version?: string;
  /** Put in every sandbox, such as the product's CLI. */
  sandboxTools?: SandboxTool[];
  /** What takes their place for an eval whose frontmatter has this `cliVersion`. */
  sandboxToolsAt?(cliVersion: string): SandboxTool[];
  /** A module bundled into scripted solutions. Its default export takes their `ctx` and returns what to add to it. */
  solutionKit?: string;
  /** Names that `--mcp` and experiments may use with no registry entry: null for a tool server, else how to start it. */
  servers?: Record<string, McpServerSpec | null>;
  /** Its projects need something that may be down. One is then set up before a batch, which a `ConfigError` stops. */
  rehearse?: boolean;
  /** Reads the eval's `remote/` files before anything runs, and throws a `ConfigError` if they are wrong. */
  check?(evaluation: Eval): Promise<void>;
  /** Why this provider cannot run the eval, if it cannot. */
  skip?(evaluation: Eval): string | undefined;
  lease(request: LeaseRequest): Promise<Project<Context>>;
  /** Rebuilds a project from a stored `state()`, so that a changed scorer can grade an old trial. `seed` is not called. */
  restore?(request: LeaseRequest, state: unknown): Promise<Project<Context>>;
  /** Ends whatever its projects shared. The provider may be used again afterwards. */
  close?(): Promise<void>;
}

/** Describes how to benchmark a product. Default-export it from `providers/<name>.ts`. */
export function defineProvider<Context extends object>(provider: Provider<Context>): Provider<Context> {
  return provider;
}
