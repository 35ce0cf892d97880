/** What a scripted solution gets inside the sandbox. It knows neither the seed nor the answer. */
export interface SolutionContext {
  prompt: string;
  /** The system prompt that any agent would get. */
  briefing: string;
  env: Record<string, string | undefined>;
  workspace: string;
  /** Calls a tool on whichever of the arm's MCP servers has it. Returns its JSON, or else its text; throws its error. */
  callTool<Result = unknown>(tool: string, input?: Record<string, unknown>): Promise<Result>;
}

/** The default export of `SOLUTION.ts`, `wrong/*.ts` and `alternatives/*.ts`. It returns the written answer, if any. */
// biome-ignore lint/suspicious/noConfusingVoidType: a solution that only acts has no return statement
export type Solution<Kit extends object = object> = (ctx: SolutionContext & Kit) => Promise<string | void>;
