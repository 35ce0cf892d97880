import { homedir } from 'node:os';
import { dirname, resolve } from 'node:path';
import { type Batch, cacheDir } from '#core';

/** A folder at the top, such as `/app`, gives nothing away, and may as well be the sandbox's own. */
const isTelling = (folder: string): boolean => dirname(folder) !== dirname(dirname(folder));

function patternOf(folder: string): RegExp {
  const literal = RegExp.escape(JSON.stringify(folder).slice(1, -1));
  return new RegExp(`${literal}(?![\\w-]|\\.\\w)(?<=(?:^|\\\\[nrt]|[^\\w.-])${literal})`, 'g');
}

/** For JSON text. Errors and local MCP servers name the host's folders, and with them often its user. */
export function pathMasker({ manifest: { command } }: Batch): (json: string) => string {
  const { root } = command.flags;
  const folders: [folder: string, name: string][] = [
    [resolve(command.cwd, typeof root === 'string' ? root : '.'), '<root>'],
    [command.cwd, '<cwd>'],
    [cacheDir(), '<cache>'],
    [homedir(), '<home>'],
  ];
  const masks = folders
    .filter(([folder]) => isTelling(folder))
    .sort(([a], [b]) => b.length - a.length)
    .map(([folder, name]) => ({ pattern: patternOf(folder), name }));
  return (json) => masks.reduce((text, { pattern, name }) => text.replace(pattern, name), json);
}
