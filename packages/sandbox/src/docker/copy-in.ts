import { Stats } from 'node:fs';
import { realpath } from 'node:fs/promises';
import { PassThrough } from 'node:stream';
import type Docker from 'dockerode';
import { create, Header } from 'tar';

const BLOCK_BYTES = 512;

/** Copies a host folder to `<root>/<place>` in a container, owned by root and readable by all. Links stay links. */
export async function copyFolder(
  container: Docker.Container,
  source: string,
  root: string,
  place: string,
): Promise<void> {
  const archive = create(
    {
      cwd: await realpath(source),
      prefix: place,
      portable: true,
      strict: true,
      filter(_path, stats) {
        // Set on the entry alone: the user's umask, and pnpm's hard links into its store, mean nothing in a container.
        if (stats instanceof Stats)
          Object.assign(stats, { nlink: 1, mode: stats.mode | (stats.mode & 0o100 ? 0o555 : 0o444) });
        return true;
      },
    },
    ['.'],
  );
  const body = new PassThrough();
  const unreadable = new Promise<never>((_resolve, reject) => archive.on('error', reject));
  archive.pipe(body);
  try {
    await Promise.race([container.putArchive(body, { path: root }), unreadable]);
  } finally {
    body.end();
  }
}

export async function copyText(container: Docker.Container, text: string, root: string, name: string): Promise<void> {
  const size = Buffer.byteLength(text);
  // A header, the text padded to whole blocks, and the two empty blocks that end an archive.
  const archive = Buffer.alloc((Math.ceil(size / BLOCK_BYTES) + 3) * BLOCK_BYTES);
  new Header({ path: name, type: 'File', mode: 0o444, uid: 0, gid: 0, size, mtime: new Date() }).encode(archive);
  archive.write(text, BLOCK_BYTES);
  await container.putArchive(archive, { path: root });
}
