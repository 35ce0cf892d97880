export { type ModelServer, type ModelServerOptions, startModelServer } from './model-server.ts';
export type { ModelRequest, Script, ScriptedCall, ScriptedFault, ScriptedUsage, ToolResult, Turn } from './script.ts';
