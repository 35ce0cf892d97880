import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { z } from 'zod';
import type { Platform, SandboxTool } from '#core';
import { type FetchOptions, fetchTool } from './fetch-tool.ts';

/** A host folder, and its place under the sandbox's tools folder. */
export interface ToolFolder {
  source: string;
  place: string;
}

const manifestSchema = z.object({
  version: z.string(),
  dependencies: z.object({}).loose().default({}),
  optionalDependencies: z.object({}).loose().default({}),
});

/** Where the tools' files are on the host. Only what is in neither our own installation nor the cache is fetched. */
export async function toolFolders(
  tools: SandboxTool[],
  platform: Platform,
  options: FetchOptions,
): Promise<ToolFolder[]> {
  const folders = tools.map(
    async (tool) =>
      installed(tool, platform) ?? [{ source: await fetchTool(tool, platform, options), place: tool.name }],
  );
  // A fetch that fails or is interrupted must not leave the others running.
  await Promise.allSettled(folders);
  return (await Promise.all(folders)).flat();
}

/** A library whose packages are among our own dependencies, at exactly these versions, can be used where it lies. */
function installed(tool: SandboxTool, platform: Platform): ToolFolder[] | undefined {
  if (tool.commands) return undefined;
  const folders: ToolFolder[] = [];
  for (const spec of tool.packages(platform)) {
    const at = spec.lastIndexOf('@');
    const name = spec.slice(0, at);
    const source = (createRequire(import.meta.url).resolve.paths(name) ?? [])
      .flatMap((modules) => [join(modules, name), join(modules, '.pnpm/node_modules', name)])
      .find((folder) => standsAlone(folder, spec.slice(at + 1)));
    if (!source) return undefined;
    folders.push({ source: realpathSync(source), place: `${tool.name}/node_modules/${name}` });
  }
  return folders;
}

function standsAlone(folder: string, version: string): boolean {
  const file = join(folder, 'package.json');
  const manifest = existsSync(file) && manifestSchema.safeParse(JSON.parse(readFileSync(file, 'utf8'))).data;
  if (!manifest || manifest.version !== version) return false;
  return Object.keys({ ...manifest.dependencies, ...manifest.optionalDependencies }).length === 0;
}
