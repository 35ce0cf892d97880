import { isDeepStrictEqual } from 'node:util';
import { parse, stringify, type TomlTable, type TomlValue } from 'smol-toml';
import { ConfigError, messageOf, type SandboxFile, type Workdir } from '#core';
import { textOf } from '../bundles/read-folder.ts';
import type { Review } from '../review.ts';

const PATH = '.codex/config.toml';

/**
 * Codex lets a repository's config outrank the user's, which would undo the experiment. So whatever the experiment
 * sets is taken out of the workspace's copy, and the repository's instructions are handed back to go before ours.
 */
export function yieldToExperiment(
  workdir: Workdir | undefined,
  ours: TomlTable,
): { files: SandboxFile[]; instructions: string } | undefined {
  const file = workdir?.files.find(({ path }) => path === PATH);
  if (!file) return undefined;
  const theirs = parseConfig(file);
  const kept = without(theirs, ours);
  const { developer_instructions: instructions } = theirs;
  return {
    files: isDeepStrictEqual(kept, theirs) ? [] : [{ path: PATH, content: stringify(kept) }],
    instructions: typeof instructions === 'string' ? instructions : '',
  };
}

export function reviewRepositoryConfig(workdir: Workdir | undefined): Partial<Review> {
  try {
    yieldToExperiment(workdir, {});
    return {};
  } catch (error) {
    return { problems: [messageOf(error)] };
  }
}

function parseConfig(file: SandboxFile): TomlTable {
  try {
    if (file.link) throw new Error('it is a symbolic link');
    return { ...parse(textOf(file)) };
  } catch (error) {
    const cause = messageOf(error).split('\n')[0];
    throw new ConfigError(
      `the workdir's ${PATH} cannot be read (${cause}); replace it with a write step, or remove it`,
    );
  }
}

const isTable = (value: TomlValue | undefined): value is TomlTable =>
  typeof value === 'object' && !Array.isArray(value) && !(value instanceof Date);

/** A server is replaced whole: half of theirs and half of ours would be neither. */
function without(theirs: TomlTable, ours: TomlTable, whole = false): TomlTable {
  const kept = Object.entries(theirs).flatMap(([key, value]): [string, TomlValue][] => {
    if (!Object.hasOwn(ours, key)) return [[key, value]];
    const our = ours[key];
    if (whole || !isTable(value) || !isTable(our)) return [];
    const inner = without(value, our, key === 'mcp_servers');
    return [[key, isDeepStrictEqual(inner, { ...value }) ? value : inner]];
  });
  return Object.fromEntries(kept);
}
