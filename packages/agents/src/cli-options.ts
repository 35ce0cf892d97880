import { distance } from 'fastest-levenshtein';
import { z } from 'zod';
import { MODEL_PROVIDERS, type Model, type ModelProvider, parseModel, parseWith } from '#core';
import { exactVersionSchema } from './npm-tool.ts';

export interface CliAgentOptions {
  /** A full model id, with or without `provider/`. */
  model: string;
  /** Omitted, the CLI's default for the model holds. */
  reasoningEffort?: string;
  /** An exact version to use in place of the pinned one. */
  cliVersion?: string;
}

/** Reads `maker/model`. A maker that we do not reach ourselves, such as `moonshotai`, is reached through Vercel's gateway. */
export function fromSlug(slug: string, where: string): Model {
  const maker = /^([^/:]+)\/./.exec(slug)?.[1]?.toLowerCase();
  // A slip of the pen in a provider's name must not pass for another maker.
  const isOther = maker !== undefined && MODEL_PROVIDERS.every((known) => distance(maker, known) > 2);
  return parseModel(isOther ? `vercel/${slug}` : slug, where);
}

/** Checks a CLI agent's options. A bare model id belongs to the CLI's own maker, if it has one. */
export function readCliOptions(
  options: CliAgentOptions,
  cli: { factory: string; provider?: ModelProvider; version: string },
): { model: Model; effort: string | undefined; version: string } {
  const schema = z.strictObject({
    model: z.string(),
    reasoningEffort: z.string().optional(),
    cliVersion: exactVersionSchema.default(cli.version),
  });
  const { model, reasoningEffort, cliVersion } = parseWith(schema, options, cli.factory);
  const where = `${cli.factory}: model`;
  const qualified = /^(anthropic|openai|local|vercel):|\//i.test(model) ? model : `${cli.provider}/${model}`;
  return {
    model: cli.provider ? parseModel(qualified, where) : fromSlug(model, where),
    effort: reasoningEffort,
    version: cliVersion,
  };
}
