import type { Eval } from '../evals/eval.ts';
import type { HttpCall } from '../records/calls.ts';
import type { TranscriptPart } from '../records/transcript.ts';
import type { Workdir } from './experiment.ts';
import type { GatewayAccess } from './gateway.ts';
import type { Model } from './model.ts';
import type { SandboxFile, SandboxKind, SandboxTool } from './sandbox.ts';

/** A skill or plugin folder, read and checked. File paths are relative to the folder. */
export interface Bundle {
  name: string;
  description: string;
  hash: string;
  files: SandboxFile[];
  /** What is odd about it but does not stop a run. An agent's `review` passes these on as notes. */
  warnings?: string[];
}

/** What an experiment asks of its agent. */
export interface AgentSettings {
  /** Appended to the agent's own. */
  systemPrompt: string;
  maxTurns: number;
  /** Built-in tools, by Claude Code's names. Omitted allows all, and an empty list none. */
  builtinTools?: string[];
  allowWeb: boolean;
  skills: Bundle[];
  plugins: Bundle[];
  /** The tree it starts in, whose own agent config it honours. */
  workdir?: Workdir;
}

export interface LaunchRequest extends AgentSettings {
  /** A model's or command's agent may use only `prompt`; the rest is for baselines, to find their own code. */
  eval: Eval;
  prompt: string;
  gateway: GatewayAccess;
  sandbox: { workspace: string; home: string; kind?: SandboxKind };
  solutionKit?: string;
}

/** How to start the agent in the sandbox's workspace. */
export interface Launch {
  argv: string[];
  env: Record<string, string>;
  files: SandboxFile[];
  stdin: string;
}

/** What the agent printed. `at` is when a line reached the host, in milliseconds since the Unix epoch. */
export interface AgentOutput {
  lines: { text: string; at: number }[];
  stderr: string;
  /** Null when we ended it. */
  exitCode: number | null;
}

export interface AgentReport {
  answer: string;
  /** Without the prompt. Leave out tool calls that the agent does not print: the gateway's are merged in. */
  transcript: TranscriptPart[];
  /** `crashed` is the agent's own doing, and is scored on the state it left. */
  stop: 'completed' | 'max_turns' | 'crashed';
  /** Set when the run says nothing about the agent, such as an MCP server it could not reach. Makes an `error`. */
  fault?: string;
  skillsLoaded?: string[];
  /** Skills that it fetched or installed for itself. */
  skillsFetched?: string[];
}

/** Tells what an agent did with skills from what passes the gateway. */
export interface SkillWatcher {
  /** `body` is JSON. */
  onModelRequest(body: string): void;
  report(answer: string, httpCalls: HttpCall[]): Pick<AgentReport, 'skillsLoaded' | 'skillsFetched'>;
}

/** A description of how to launch a program, and a pure parser of what it prints. */
export interface Agent {
  /** Such as `claude-code`. */
  name: string;
  /** A `baseline` is one of our own scripts, and is labelled so wherever it is shown. */
  kind: 'model' | 'command' | 'baseline';
  version?: string;
  model?: Model;
  effort?: string;
  /** Whatever else tells two such agents apart, such as the command. It enters the experiment's hash. */
  identity?: unknown;
  tools: SandboxTool[];
  /** The same agent on another model, for `--model`. */
  withModel?(model: Model): Agent;
  /** `problems`: settings it cannot honour, with remedies. `notes`: what the plan should print, such as a tool mapping. */
  review?(settings: AgentSettings): { problems: string[]; notes: string[] };
  /** Why it cannot take this eval, such as a baseline whose script the eval lacks. */
  skip?(evaluation: Eval): string | undefined;
  /** For an agent whose output does not show its tool calls. One watcher is made for each trial. */
  watchSkills?(settings: AgentSettings, prompt: string): SkillWatcher;
  launch(request: LaunchRequest): Launch | Promise<Launch>;
  parse(output: AgentOutput): AgentReport;
}
