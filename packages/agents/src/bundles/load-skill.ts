import { existsSync, lstatSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { type Bundle, ConfigError, readFrontmatter, readText, shownPath, suggest } from '#core';
import { submoduleCommand } from './missing-submodule.ts';
import { hashFiles, readFolder } from './read-folder.ts';
import { checkSkillFrontmatter } from './skill-frontmatter.ts';

const MAIN = 'SKILL.md';
const SKIPPED = ['.git', '.DS_Store', 'node_modules', '.venv', '__pycache__'];

export interface SkillLookup {
  /** Folders of skills, searched in order for a bare name. */
  dirs: string[];
  /** What a path is relative to. */
  baseDir: string;
  /** The file and key, or the flag, that asked for the skill. */
  source: string;
}

/** Finds a skill by name or path, checks it against the Agent Skills specification and reads its files. */
export async function loadSkill(nameOrPath: string, lookup: SkillLookup): Promise<Bundle> {
  const dir = findSkill(nameOrPath, lookup);
  const main = join(dir, MAIN);
  const { data } = await readFrontmatter(main);
  const checked = checkSkillFrontmatter(data, [basename(dir), basename(realpathSync(dir))], shownPath(main));
  const folder = await readFolder(dir, SKIPPED);
  if (!folder.files.some(({ path }) => path === MAIN)) {
    throw new ConfigError(
      `${shownPath(main)}: must be a file of exactly that name inside the folder; rename or copy it`,
    );
  }
  // A CLI passes over a skill that has a byte-order mark or a blank line before its frontmatter.
  const content = (await readText(main)).trimStart();
  const files = folder.files.map((file) => (file.path === MAIN ? { path: MAIN, content } : file));
  return { ...checked, hash: hashFiles(files), files, warnings: [...checked.warnings, ...folder.warnings] };
}

function findSkill(nameOrPath: string, { dirs, baseDir, source }: SkillLookup): string {
  const path = resolve(baseDir, nameOrPath);
  const asPath = basename(path) === MAIN ? dirname(path) : path;
  const isName = !/[/\\]|^\./.test(nameOrPath);
  const candidates = [...(isName ? dirs.map((dir) => resolve(dir, nameOrPath)) : []), asPath];
  for (const candidate of candidates) {
    if (existsSync(join(candidate, MAIN))) return candidate;
    const command = submoduleCommand(candidate);
    if (command) {
      throw new ConfigError(
        `${source}: the skill "${nameOrPath}" is in a submodule that is not fetched; run: ${command}`,
      );
    }
    if (isFolder(candidate)) {
      throw new ConfigError(
        `${source}: ${shownPath(candidate)} has no ${MAIN}; add one, or name the folder that holds it`,
      );
    }
  }
  if (!isName) {
    throw new ConfigError(
      `${source}: there is no skill folder at ${shownPath(asPath)}; create it with a ${MAIN}, or mend the path`,
    );
  }
  throw new ConfigError(`${source}: no skill is named "${nameOrPath}"; ${suggest(nameOrPath, skillNames(dirs))}`);
}

const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();

function skillNames(dirs: string[]): string[] {
  const inFolder = (dir: string): string[] => readdirSync(dir).filter((name) => !lstatSync(join(dir, name)).isFile());
  return [...new Set(dirs.filter(isFolder).flatMap(inFolder))];
}
