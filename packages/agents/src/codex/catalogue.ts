import type { Model } from '#core';
import type { Review } from '../review.ts';

export const PINNED_VERSION = '0.177.4';

/** The models that the pinned Codex has settings for: its prompt, tools and context window. A test holds it to the CLI. */
export const CATALOGUED = [
  ...['gpt-6.3-astra', 'gpt-6.2-sol', 'gpt-6.2-astra', 'gpt-6.1-sol', 'gpt-6.1-terra'],
  ...['gpt-6-astra', 'gpt-6-sol', 'gpt-6-luna', 'gpt-5.6-sol', 'gpt-5.6-terra', 'gpt-5.6-luna', 'gpt-5.5'],
  ...['gpt-daybreak-blue-latest', 'gpt-daybreak-red-latest', 'codex-auto-review'],
];
/** Names that OpenAI's API takes for a catalogued model, and Codex does not know. */
const ALIASES = new Map([['gpt-5.6', 'gpt-5.6-sol']]);
/** An earlier release, and the models that it has settings for and the pinned one has dropped. */
export const EARLIER = { version: '0.153.4', models: ['gpt-5.4', 'gpt-5.4-mini', 'gpt-5.2'] };

/** Where a model's settings come from, when Codex would not find them itself. */
export interface Entry {
  /** The catalogue's name for the model. */
  aliasOf?: string;
  /** The release whose catalogue is read. Every model still runs on one CLI, so that two arms differ only in the model. */
  lender?: string;
}

/** Codex gives a dated or tuned model the settings of the name that its id starts with. */
const isIn = (slugs: string[], { id }: Model): boolean => slugs.some((slug) => id.startsWith(slug));

export function entryFor(model: Model, version: string): Entry | undefined {
  const aliasOf = ALIASES.get(model.id);
  if (aliasOf) return { aliasOf };
  const isLent = EARLIER.models.includes(model.id.replace(/-\d{4}-\d\d-\d\d$/, ''));
  return isLent && version === PINNED_VERSION ? { lender: EARLIER.version } : undefined;
}

/** The command under which a lender is put in the sandbox. */
export const lenderCommand = (version: string): string => `codex-${version}`;

/** A shell script that writes the catalogue to `$1`, when the CLI's own will not do. */
export function catalogueScript(model: Model, entry: Entry | undefined, dropsPatch: boolean): string | undefined {
  if (!entry && !dropsPatch) return undefined;
  const edits = [
    entry?.aliasOf && `s/"slug": *"${entry.aliasOf}"/"slug":"${model.id}"/`,
    // Codex has no switch for apply_patch: a model gets it when its entry asks for it.
    dropsPatch && 's/"apply_patch_tool_type": *"[a-z_]*"/"apply_patch_tool_type":null/g',
  ].filter(Boolean);
  const program = entry?.lender ? lenderCommand(entry.lender) : 'codex';
  return `${program} debug models --bundled </dev/null | sed '${edits.join(';')}' >"$1"`;
}

export function reviewCatalogue(model: Model, version: string): Partial<Review> {
  const entry = entryFor(model, version);
  if (entry?.lender) {
    return {
      notes: [`Codex ${version} has dropped its settings for ${model.id}, so it takes those of ${entry.lender}.`],
    };
  }
  if (model.provider !== 'openai') return {};
  const fallback = 'a generic prompt and context window, and no apply_patch tool';
  if (version !== PINNED_VERSION) {
    return { notes: [`If Codex ${version} does not know ${model.id}, it gets ${fallback}; its transcript will say.`] };
  }
  if (entry || isIn(CATALOGUED, model)) return {};
  return { notes: [`Codex ${version} does not know ${model.id}, so it runs on fallback settings: ${fallback}.`] };
}
