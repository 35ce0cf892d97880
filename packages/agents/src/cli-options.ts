import { z } from 'zod';
import { type Model, type ModelProvider, parseModel, parseWith } from '#core';
import { exactVersionSchema } from './npm-tool.ts';

export interface CliAgentOptions {
  /** A full model id, with or without `provider/`. */
  model: string;
  /** Omitted, the CLI's default for the model holds. */
  reasoningEffort?: string;
  /** An exact version to use in place of the pinned one. */
  cliVersion?: string;
}

/** Checks a CLI agent's options. A bare model id belongs to the CLI's own maker. */
export function readCliOptions(
  options: CliAgentOptions,
  cli: { factory: string; provider: ModelProvider; version: string },
): { model: Model; effort: string | undefined; version: string } {
  const schema = z.strictObject({
    model: z.string(),
    reasoningEffort: z.string().optional(),
    cliVersion: exactVersionSchema.default(cli.version),
  });
  const { model, reasoningEffort, cliVersion } = parseWith(schema, options, cli.factory);
  const qualified = /^(anthropic|openai|local):|\//i.test(model) ? model : `${cli.provider}/${model}`;
  return { model: parseModel(qualified, `${cli.factory}: model`), effort: reasoningEffort, version: cliVersion };
}
