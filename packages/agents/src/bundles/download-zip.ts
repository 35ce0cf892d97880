import { buffer } from 'node:stream/consumers';
import { EnvHttpProxyAgent, fetch } from 'undici';
import yauzl from 'yauzl';
import { ConfigError, messageOf, type SandboxFile } from '#core';
import { checkSize } from './read-folder.ts';

const DOWNLOAD_TIMEOUT_MS = 120_000;
const FILE_TYPE = 0o170000;
const SYMBOLIC_LINK = 0o120000;

const downloads = new Map<string, Promise<SandboxFile[]>>();

/** The files of a zip, without the single folder that wraps most archives. Every arm gets the same download. */
export async function downloadZip(url: string, where: string): Promise<SandboxFile[]> {
  const files = downloads.get(url) ?? download(url, where).then((zip) => unzip(zip, where));
  downloads.set(url, files);
  try {
    return unwrap(await files);
  } catch (error) {
    if (error instanceof ConfigError) throw error;
    // The URL is left out of the message because a signed one is a credential.
    const cause = messageOf((error instanceof Error && error.cause) || error).replaceAll(url, 'it');
    throw new ConfigError(`${where}: url gave no readable zip (${cause}); check it, or unpack the plugin and use dir`);
  }
}

async function download(url: string, where: string): Promise<Buffer> {
  const dispatcher = new EnvHttpProxyAgent();
  try {
    const response = await fetch(url, { dispatcher, signal: AbortSignal.timeout(DOWNLOAD_TIMEOUT_MS) });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    const chunks: Uint8Array[] = [];
    let bytes = 0;
    for await (const chunk of response.body ?? []) {
      bytes += chunk.length;
      checkSize(where, 0, bytes);
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  } finally {
    await dispatcher.destroy();
  }
}

/** yauzl refuses an absolute path, one with `..`, and an entry that is larger than it says. */
async function unzip(zip: Buffer, where: string): Promise<SandboxFile[]> {
  const archive = await yauzl.fromBufferPromise(zip);
  const files: SandboxFile[] = [];
  let bytes = 0;
  for await (const entry of archive.eachEntry()) {
    const { fileName: path } = entry;
    const mode = entry.externalFileAttributes >>> 16;
    if (path.endsWith('/') || path.startsWith('__MACOSX/')) continue;
    if ((mode & FILE_TYPE) === SYMBOLIC_LINK) throw new Error(`${path} is a symbolic link`);
    bytes += entry.uncompressedSize;
    checkSize(where, files.length + 1, bytes);
    const content = await buffer(await archive.openReadStreamPromise(entry));
    files.push({ path, content, executable: (mode & 0o100) !== 0 });
  }
  return files;
}

function unwrap(files: SandboxFile[]): SandboxFile[] {
  const top = `${files[0]?.path.split('/')[0]}/`;
  const isPluginPart = /^(\.claude-plugin|skills|commands|agents|hooks)\/$/.test(top);
  if (isPluginPart || !files.every(({ path }) => path.startsWith(top))) return files;
  return files.map((file) => ({ ...file, path: file.path.slice(top.length) }));
}
