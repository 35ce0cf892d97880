import type { Duplex } from 'node:stream';
import type { HttpCall, ModelCall, ToolCall, Usage } from '../records/calls.ts';
import type { McpServerSpec } from './mcp-server.ts';
import type { Model, ModelProvider } from './model.ts';
import type { Project } from './provider.ts';
import type { Sandbox } from './sandbox.ts';

export interface GatewayRequest {
  /** The only model the agent may call. `any` is for a user's command, which chooses its own; null allows none. */
  model: Model | 'any' | null;
  maxTurns: number;
  allowHosts: string[];
  /** Allows every public host, and the model's server-side web tools. */
  allowWeb: boolean;
  /** The trial's trace. Calls to MCP servers carry it, with `headers` added. */
  trace: { traceId: string; spanId: string; headers: Record<string, string> };
}

/** What an agent needs in order to use the gateway. None of it is a real credential. */
export interface GatewayAccess {
  /** The dummy key that model calls must carry. */
  apiKey: string;
  /** In the form of `Upstream.baseUrl`. */
  baseUrls: Record<ModelProvider, string>;
  /** Stateless streamable HTTP endpoints by server name. They need no header. */
  mcpUrls: Record<string, string>;
  /** Proxy variables, when any host is allowed. */
  variables: Record<string, string>;
}

/** Why the gateway ended a trial. Only `max_turns` is the agent's doing; the rest make an `error`. */
export interface GatewayStop {
  reason: 'max_turns' | 'max_cost' | 'credentials' | 'outage' | 'fault';
  message: string;
}

/** Everything that passed through. Times are milliseconds since the Unix epoch. */
export interface GatewayLog {
  modelCalls: ModelCall[];
  toolCalls: ToolCall[];
  httpCalls: HttpCall[];
  usage: Usage;
}

/** One trial's door. It listens on the host's loopback at `origin`, and the sandbox listens on the same port. */
export interface Gateway extends AsyncDisposable {
  origin: string;
  port: number;
  /** Takes a connection made inside the sandbox. */
  accept(connection: Duplex): void;
  /** Routes the origin to the project. Call it before seeding, which may use the origin. */
  mount(project: Project): void;
  /**
   * Connects every server, and throws if one does not list its tools. With a sandbox of kind `none`, which has no
   * door of its own, callers on the host count as inside.
   */
  connect(servers: McpServerSpec[], sandbox?: Sandbox): Promise<GatewayAccess>;
  /** Shows the listener the JSON body of each model request that is let through. */
  onModelRequest(listener: (body: string) => void): void;
  /** Settles when the trial must end. */
  stopped: Promise<GatewayStop>;
  /** Time spent so far waiting out an outage, a wait under way included. It is not the agent's time. */
  outageMs(): number;
  /** Ends the agent's turn: refuses further model calls, waits for those under way to be counted, and stops logging. */
  finish(): Promise<GatewayLog & { stop?: GatewayStop }>;
}

/** What the gateways of one batch share: credentials, the cost cap and servers started once. */
export interface Gateways extends AsyncDisposable {
  /** Before any trial: starts and probes shared servers, then makes one cheap call per model. Throws `ConfigError`. */
  preflight(needs: { models: Model[]; servers: McpServerSpec[] }): Promise<void>;
  /** Whether this model's credential is one that `preflight` leaves to its maker's own CLI. */
  isSubscription(model: Model): boolean;
  /** For a command, whose model is not known. Returns a warning for each refused key, and throws if all are. */
  checkKeys(): Promise<string[]>;
  open(request: GatewayRequest): Promise<Gateway>;
  /** Why no new trial of this model may start: the cap is reached, or its provider refused the key. */
  halted(model: GatewayRequest['model']): GatewayStop | undefined;
  /** Dollars spent by every attempt of the batch so far. */
  spentUsd(): number;
}
