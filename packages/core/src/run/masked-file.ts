import type { SandboxFile } from '../contracts/sandbox.ts';
import { redactBytes } from '../secrets.ts';

/** A file as a sandbox may see it. It is the same object unless it held a configured credential. */
export function maskedFile(file: SandboxFile): SandboxFile {
  const bytes = Buffer.from(file.content);
  const content = redactBytes(bytes);
  return file.link || content.equals(bytes) ? file : { ...file, content };
}

/** What the user is told of it, since masking changes the agent's task. */
export function maskingNotice(what: string): string {
  return `${what} holds a credential of yours, which the agent will see as [redacted]`;
}
