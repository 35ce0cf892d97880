import type { SandboxFile } from '#core';
import { MAX_READ_BYTES, RELAY_PATIENCE_MS, START_TIMEOUT_MS } from '../limits.ts';
import type { Call, Session } from './session.ts';

export async function writeFilesIn(session: Session, files: SandboxFile[]): Promise<void> {
  if (files.length === 0) return;
  const channel = session.link.open();
  const entries = files.map(({ content, ...entry }) => ({ ...entry, bytes: Buffer.byteLength(content) }));
  const call = session.call({ op: 'write', files: entries, content: channel.id });
  for (const { content } of files) channel.write(content);
  channel.end();
  try {
    await session.within(START_TIMEOUT_MS, succeeded(call, 'write files'));
  } finally {
    channel.destroy();
  }
}

export async function readFileIn(session: Session, path: string): Promise<string> {
  const channel = session.link.open();
  const call = session.call({ op: 'read', path, maxBytes: MAX_READ_BYTES, content: channel.id });
  const receive = async (): Promise<string> => {
    await succeeded(call, `read ${path}`);
    const chunks: Buffer[] = [];
    let bytes = 0;
    for await (const chunk of channel) {
      bytes += chunk.length;
      if (bytes > MAX_READ_BYTES) throw new Error(`Could not read ${path} in the sandbox: it is too large`);
      chunks.push(chunk);
    }
    // The stream also ends when the sandbox does, and half a file must not pass for the whole.
    await succeeded(session.call({ op: 'ping' }), `read ${path}`);
    return Buffer.concat(chunks).toString();
  };
  try {
    return await session.within(RELAY_PATIENCE_MS, receive());
  } finally {
    channel.destroy();
  }
}

async function succeeded(call: Call, action: string): Promise<void> {
  const { error, code } = (await call.reply) ?? { error: 'the sandbox has ended' };
  if (error !== undefined) throw Object.assign(new Error(`Could not ${action} in the sandbox: ${error}`), { code });
}
