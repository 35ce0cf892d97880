import { execa } from 'execa';
import { hasCode, tethered } from '#core';

const TIMEOUT_MS = 600_000;

/** These name a repository, and are set when we are run from a git hook. */
const LOCATION = /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY|ALTERNATE_OBJECT_DIRECTORIES|NAMESPACE)$/;

/** git ran, and refused. */
export class GitRefusal extends Error {}

/** Runs git on the host. `isolated` hides the operator's settings, which fetching needs and nothing else may use. */
export async function git(
  dir: string,
  args: string[],
  { input, isolated }: { input?: string | Uint8Array; isolated?: boolean } = {},
): Promise<Buffer> {
  const hidden = isolated ? /^GIT_/ : LOCATION;
  const env = {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !hidden.test(name))),
    GIT_TERMINAL_PROMPT: '0',
    ...(isolated && { GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1' }),
  };
  const all = ['-C', dir, ...args];
  // The others end by themselves when our pipes close, but a fetch may be waiting for its server.
  const isFetch = args[0] === 'fetch';
  const [program, given] = isFetch ? tethered(['git', ...all], 'TERM') : ['git', all];
  const result = await execa(program, given, {
    env,
    extendEnv: false,
    input: isFetch ? undefined : (input ?? ''),
    encoding: 'buffer',
    stripFinalNewline: false,
    maxBuffer: 2 ** 30,
    timeout: TIMEOUT_MS,
    reject: false,
  });
  if (!result.failed) return Buffer.from(result.stdout.buffer, result.stdout.byteOffset, result.stdout.length);
  if (hasCode(result, 'ENOENT')) throw new Error('git is not installed');
  if (result.timedOut) throw new Error(`git did not end within ${TIMEOUT_MS / 60_000} minutes`);
  const lines = new TextDecoder().decode(result.stderr).trim().split('\n');
  throw new GitRefusal(lines.find((line) => line.startsWith('fatal:')) ?? (lines.at(-1) || 'git gave no reason'));
}

/** The same, for a command that prints one line. */
export async function gitLine(dir: string, args: string[]): Promise<string> {
  return (await git(dir, args)).toString().replace(/\n$/, '');
}
