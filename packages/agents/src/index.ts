export { type CommandAgentOptions, commandAgent } from './command/command-agent.ts';
export { noopAgent, type ScriptedAgentOptions, scriptedAgent } from './scripted/scripted-agent.ts';
