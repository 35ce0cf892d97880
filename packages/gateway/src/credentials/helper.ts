import { setTimeout as sleep } from 'node:timers/promises';
import { ConfigError, redact, registerSecret, tethered } from '#core';

const CACHE_MS = 30 * 60_000;
const TIMEOUT_MS = 30_000;
const WAITS_MS = [1000, 2000, 3000];
/** A token younger than this was not refused for its age, so calls that fail together share one new token. */
const FRESH_MS = 10_000;
/** A JWT starts with `{"` in base64, which tells it from a version or a host name. */
const JWT = /^ey[\w-]+\.[\w-]+\.[\w-]+$/;

const tokens = new Map<string, { token: Promise<string>; at: number }>();

/** The token that a shell command prints. Providers that name the same command share it. */
export function helperToken(command: string, where: string): Promise<string> {
  const cached = tokens.get(command);
  if (cached && Date.now() - cached.at < CACHE_MS) return cached.token;
  const token = run(command, where);
  tokens.set(command, { token, at: Date.now() });
  token.catch(() => tokens.delete(command));
  return token;
}

/** Drops a token that the provider refused, in case it expired before the cache did. */
export function forgetToken(command: string): void {
  if (Date.now() - (tokens.get(command)?.at ?? 0) > FRESH_MS) tokens.delete(command);
}

async function run(command: string, where: string): Promise<string> {
  const { execa } = await import('execa');
  const fail = (what: string) =>
    new ConfigError(`${where} ${what}; run it in a shell and check that it prints a token`);
  for (let attempt = 0; ; attempt++) {
    const running = execa(...tethered(['/bin/sh', '-c', command], 'KILL'), { reject: false, timeout: TIMEOUT_MS });
    // A child of the shell may hold the pipes open after the shell is killed.
    const release = setTimeout(() => [running.stdout, running.stderr].map((pipe) => pipe.destroy()), TIMEOUT_MS + 100);
    const result = await running;
    clearTimeout(release);
    if (result.timedOut) throw fail(`did not end within ${TIMEOUT_MS / 1000} s`);
    const lines = result.stdout.split('\n').flatMap((line) => line.trim() || []);
    const token = lines.find((line) => JWT.test(line)) ?? lines.at(-1);
    registerSecret(token);
    if (!result.failed) {
      if (token === undefined) throw fail('printed nothing');
      return token;
    }
    const wait = WAITS_MS[attempt];
    if (wait === undefined) throw fail(`exited with ${result.exitCode} (${redact(result.stderr).trim().slice(-300)})`);
    await sleep(wait);
  }
}
