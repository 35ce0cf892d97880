import { ConfigError, type Model, modelName, parseModel } from '#core';
import { type JudgeAccess, judgeEndpoint } from './judge-endpoint.ts';

const DEFAULT_JUDGES: Model[] = [
  { provider: 'anthropic', id: 'claude-sonnet-4-6' },
  { provider: 'openai', id: 'gpt-5.5' },
  { provider: 'vercel', id: 'openai/gpt-5.5' },
];

export interface JudgeChoice extends JudgeAccess {
  /** `--judge-model`. Giving it asks for a judge. */
  flag?: string;
  /** The judge that a config file names. That alone does not ask for one. */
  config?: string;
  /** The models that the batch's agents use. */
  batchModels: readonly Model[];
  /** The user asked for a judge without naming one, as running a TOML file or `--rerun-judge` does. */
  asked?: boolean;
}

/** The batch's judge, or undefined when it neither uses a paid model nor asked for one. Throws `ConfigError`. */
export function chooseJudgeModel({
  flag,
  config,
  batchModels,
  asked = false,
  ...access
}: JudgeChoice): Model | undefined {
  const reachable = (model: Model): boolean => !('missing' in judgeEndpoint(model.provider, access));
  const named = (text: string, where: string): Model => {
    const model = parseModel(text, where);
    const endpoint = judgeEndpoint(model.provider, access);
    if (!('missing' in endpoint)) return model;
    const ways = 'or choose another with --judge-model, or pass --no-judge';
    throw new ConfigError(
      `${where}: the judge ${modelName(model)} cannot be reached; set ${endpoint.missing}, ${ways}`,
    );
  };

  if (flag !== undefined) return named(flag, '--judge-model');
  const paid = ({ provider }: Model): boolean => {
    const upstream = access.upstreams[provider];
    return provider !== 'local' && ('missing' in upstream || !upstream.subscription);
  };
  if (!asked && !batchModels.some(paid)) return undefined;
  if (config !== undefined) return named(config, 'the configured judge');

  // A provider that the batch already pays comes first, so that a key that merely happens to be set is used last.
  const inBatch = DEFAULT_JUDGES.filter(
    (judge) => paid(judge) && batchModels.some((model) => model.provider === judge.provider),
  );
  const local = batchModels.filter((model) => model.provider === 'local');
  const model = [...inBatch, ...(asked ? [...local, ...DEFAULT_JUDGES] : [])].find(reachable);
  if (model || !asked) return model;
  throw new ConfigError(
    'no judge can be reached; set ANTHROPIC_API_KEY, OPENAI_API_KEY or AI_API_KEY, or pass --no-judge',
  );
}
