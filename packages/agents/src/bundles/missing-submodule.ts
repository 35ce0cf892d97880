import { existsSync, readFileSync, readlinkSync, realpathSync } from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import { shownPath } from '#core';

const quoted = (text: string): string => (/^[\w./-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`);

/** The command that fetches the submodule that a missing path, or the link at that path, points into. */
export function submoduleCommand(path: string): string | undefined {
  const target = linkTarget(path) ?? path;
  for (let repo = dirname(target); repo !== dirname(repo); repo = dirname(repo)) {
    if (!existsSync(join(repo, '.gitmodules'))) continue;
    const listed = readFileSync(join(repo, '.gitmodules'), 'utf8').matchAll(/^\s*path\s*=\s*(.+?)\s*$/gm);
    for (const [, submodule = ''] of listed) {
      const inside = `${target}${sep}`.startsWith(join(repo, submodule) + sep);
      if (!inside || existsSync(join(repo, submodule, '.git'))) continue;
      const where = shownPath(repo) === '.' ? '' : ` -C ${quoted(shownPath(repo))}`;
      // Without --checkout, git passes over a submodule marked `update = none`.
      return `git${where} submodule update --init --checkout ${quoted(submodule)}`;
    }
  }
  return undefined;
}

function linkTarget(path: string): string | undefined {
  try {
    return resolve(realpathSync(dirname(path)), readlinkSync(path));
  } catch {
    return undefined;
  }
}
