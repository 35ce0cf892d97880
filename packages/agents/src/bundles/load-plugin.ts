import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { z } from 'zod';
import { type Bundle, ConfigError, type PluginSpec, parseWith, type SandboxFile, shownPath } from '#core';
import { parseJsonFile } from './json-file.ts';
import { hashFiles, readFolder } from './read-folder.ts';

const MANIFEST = '.claude-plugin/plugin.json';
/** Claude Code loads a plugin without a manifest if it has one of these. */
const COMPONENT = /^(skills\/|commands\/|agents\/|hooks\/|\.mcp\.json$)/;

const manifestSchema = z.object({ name: z.string().min(1), description: z.string().default('') });

/** Reads a Claude Code plugin from a folder or the URL of a zip. It is fetched on the host, once for all trials. */
export async function loadPlugin(
  spec: PluginSpec,
  { baseDir, source }: { baseDir: string; source: string },
): Promise<Bundle> {
  const where = `${source}: plugin "${spec.name}"`;
  const { files, warnings } =
    'url' in spec
      ? { files: await (await import('./download-zip.ts')).downloadZip(spec.url, where), warnings: [] }
      : await readPluginFolder(resolve(baseDir, spec.dir), where);
  return { name: spec.name, description: describe(files, where), hash: hashFiles(files), files, warnings };
}

function readPluginFolder(dir: string, where: string): ReturnType<typeof readFolder> {
  if (!statSync(dir, { throwIfNoEntry: false })?.isDirectory()) {
    throw new ConfigError(`${where}: dir is ${shownPath(dir)}, which is not a folder; mend the path`);
  }
  return readFolder(dir, ['.git', '.DS_Store']);
}

function describe(files: SandboxFile[], where: string): string {
  const manifest = files.find(({ path }) => path === MANIFEST);
  const at = `${where}: ${MANIFEST}`;
  if (manifest) return parseWith(manifestSchema, parseJsonFile(manifest, at), at).description;
  if (files.some(({ path }) => COMPONENT.test(path))) return '';
  throw new ConfigError(
    `${where}: has no ${MANIFEST}, skills, commands, agents or hooks; name the plugin's own folder`,
  );
}
