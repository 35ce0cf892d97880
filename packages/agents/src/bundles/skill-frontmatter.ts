import { z } from 'zod';
import { ConfigError, parseWith, suggest } from '#core';

const scalar = z.union([z.string(), z.number(), z.boolean(), z.date()], 'give text');

/** The Agent Skills specification, at agentskills.io. */
const frontmatterSchema = z.looseObject({
  name: z
    .string()
    .transform((name) => name.normalize('NFKC'))
    .refine((name) => [...name].length <= 64, 'use at most 64 characters')
    .refine(
      (name) => /^[\p{L}\p{N}]+(-[\p{L}\p{N}]+)*$/u.test(name) && name === name.toLowerCase(),
      'use lower-case letters and digits, with single hyphens between them',
    ),
  description: z
    .string()
    .trim()
    .min(1, 'say what the skill does and when to use it')
    .refine((text) => [...text].length <= 1024, 'use at most 1,024 characters'),
  license: scalar.optional(),
  compatibility: z.string().min(1, 'say what it needs').max(500, 'use at most 500 characters').optional(),
  metadata: z.record(z.string(), scalar).optional(),
  'allowed-tools': z.string('give one line of names with spaces between them').optional(),
});

/** Checks a skill's frontmatter. `folderNames` are the names its folder goes by: a link's, and its target's. */
export function checkSkillFrontmatter(
  data: unknown,
  folderNames: string[],
  where: string,
): { name: string; description: string; warnings: string[] } {
  const frontmatter = parseWith(frontmatterSchema, data, where);
  const { name, description } = frontmatter;
  if (!folderNames.some((folder) => folder.normalize('NFKC') === name)) {
    throw new ConfigError(`${where}: name is "${name}", but the folder is "${folderNames[0]}"; make them the same`);
  }
  const known = Object.keys(frontmatterSchema.shape);
  const warnings = Object.keys(frontmatter)
    .filter((key) => !known.includes(key))
    .map((key) => `${where}: "${key}" is not in the Agent Skills specification; ${suggest(key, known)}`);
  return { name, description, warnings };
}
