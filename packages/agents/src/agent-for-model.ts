import { type Agent, type Model, modelName } from '#core';
import { aiSdkAgent } from './ai-sdk/ai-sdk-agent.ts';
import { claudeCodeAgent } from './claude-code/claude-code-agent.ts';
import { codexAgent } from './codex/codex-agent.ts';

const FACTORIES = { anthropic: claudeCodeAgent, openai: codexAgent, local: aiSdkAgent };

/** A model in its maker's CLI. A local model has none, and gets the tools-only agent. */
export function agentForModel(model: Model, { effort }: { effort?: string } = {}): Agent {
  return {
    ...FACTORIES[model.provider]({ model: modelName(model), reasoningEffort: effort }),
    withModel: (other) => agentForModel(other, { effort }),
  };
}
