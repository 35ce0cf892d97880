import type { Bundle } from '../contracts/agent.ts';
import type { SandboxFile } from '../contracts/sandbox.ts';
import { redact, redactBytes } from '../secrets.ts';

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

interface Masker {
  text(what: string, text: string): string;
  files(files: SandboxFile[], folder?: string): SandboxFile[];
  bundle(bundle: Bundle): Bundle;
}

/** Masks what the user wrote for an eval's agent. Our own programs are not for it: a credential may be one of their words. */
export function maskerFor(evalId: string, warn: (message: string) => void): Masker {
  const noted = <T>(what: string, given: T, masked: T): T => {
    if (masked !== given) warn(maskingNotice(`${evalId}: ${what}`));
    return masked;
  };
  const masker: Masker = {
    text: (what, text) => noted(what, text, redact(text, { patterns: false })),
    files: (files, folder = '') => files.map((file) => noted(folder + file.path, file, maskedFile(file))),
    bundle: (bundle) => ({
      ...bundle,
      description: masker.text(`the description of ${bundle.name}`, bundle.description),
      files: masker.files(bundle.files, `${bundle.name}/`),
    }),
  };
  return masker;
}
