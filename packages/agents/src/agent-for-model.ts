import { type Agent, effortLevels, lacksReasoning, type Model, modelName } from '#core';
import { aiSdkAgent } from './ai-sdk/ai-sdk-agent.ts';
import { claudeCodeAgent } from './claude-code/claude-code-agent.ts';
import { codexAgent } from './codex/codex-agent.ts';
import { opencodeAgent } from './opencode/opencode-agent.ts';

const FACTORIES = { anthropic: claudeCodeAgent, openai: codexAgent, local: aiSdkAgent, vercel: opencodeAgent };

/**
 * A model in its maker's CLI. A local model has none, and gets the tools-only agent; one behind Vercel's gateway gets
 * OpenCode. `effort` is a TOML file's, which that format defines as a hint to all its models: one that does not reason
 * runs without it, and the plan says so.
 */
export function agentForModel(model: Model, { effort }: { effort?: string } = {}): Agent {
  const dropped = effort !== undefined && lacksReasoning(model) && effortLevels(model).includes(effort);
  const agent = FACTORIES[model.provider]({ model: modelName(model), reasoningEffort: dropped ? undefined : effort });
  return {
    ...agent,
    withModel: (other) => agentForModel(other, { effort }),
    review(settings) {
      const { problems = [], notes = [] } = agent.review?.(settings) ?? {};
      const remark = `${model.id} does not reason, so it runs without the effort hint "${effort}".`;
      return { problems, notes: dropped ? [remark, ...notes] : notes };
    },
  };
}
