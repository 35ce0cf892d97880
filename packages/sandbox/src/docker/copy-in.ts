import { realpath } from 'node:fs/promises';
import { PassThrough, Readable } from 'node:stream';
import type Docker from 'dockerode';
import { create, WriteEntry } from 'tar';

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
      // The user's umask means nothing in a container.
      onWriteEntry(entry) {
        const { mode = 0 } = entry;
        entry.mode = mode | (mode & 0o100 ? 0o555 : 0o444);
      },
    },
    ['.'],
  );
  await upload(container, archive, root);
}

/** Writes one read-only file, owned by root, to `<root>/<name>` in a container. */
export async function copyContent(
  container: Docker.Container,
  content: string | Uint8Array,
  root: string,
  name: string,
): Promise<void> {
  const entry = new WriteEntry({ path: name, mode: 0o444, uid: 0, gid: 0, mtime: new Date() }, content);
  await upload(container, create({}, [entry]), root);
}

async function upload(container: Docker.Container, archive: ReadableStream<Uint8Array>, root: string): Promise<void> {
  const source = Readable.from(archive, { objectMode: false });
  const body = new PassThrough();
  const unreadable = new Promise<never>((_resolve, reject) => source.on('error', reject));
  source.pipe(body);
  try {
    await Promise.race([container.putArchive(body, { path: root }), unreadable]);
  } finally {
    source.destroy();
    body.end();
  }
}
