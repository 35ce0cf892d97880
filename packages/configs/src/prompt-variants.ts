import { ConfigError, suggest } from '#core';

const BUILT_IN = {
  baseline: '',
  hypothesis: [
    'Work from hypotheses.',
    'Before you dig in, write down two to four rival explanations, and for each the observation that would rule it out.',
    'Make first the checks that best tell them apart, and drop or add explanations as the evidence comes in.',
    'When one is left, try once more to refute it.',
    'In your answer, say which explanation held, on what evidence, and what ruled out the others.',
  ].join(' '),
};

/** What a `--prompt-variant` adds to the system prompt. `own` is the config's `prompts`, and wins a name clash. */
export function promptVariantText(name: string, own: Record<string, string> = {}): string {
  const variants = new Map(Object.entries({ ...BUILT_IN, ...own }));
  const text = variants.get(name);
  if (text !== undefined) return text;
  throw new ConfigError(`--prompt-variant: no variant is named "${name}"; ${suggest(name, [...variants.keys()])}`);
}
