import { ConfigError, registerSecret } from '#core';

/** Where a queue is. Only `shown` is ever stored or printed. */
export interface QueueAddress {
  shown: string;
  login: { username?: string; password?: string };
}

/** Reads `--queue`. No error repeats the text, which may hold a password. */
export function queueAddress(text: string): QueueAddress {
  try {
    const { protocol, username, password, host, pathname, search, hash } = new URL(text);
    if (/^rediss?:$/.test(protocol) && host && /^\/?\d*$/.test(pathname) && !search && !hash) {
      const login = {
        username: decodeURIComponent(username) || process.env.DRILLBENCH_QUEUE_USER,
        password: decodeURIComponent(password) || process.env.DRILLBENCH_QUEUE_PASSWORD,
      };
      registerSecret(login.password);
      return { shown: `${protocol}//${host}${pathname}`, login };
    }
  } catch {
    // The parser's own error quotes the URL.
  }
  throw new ConfigError(
    '--queue: write it as redis://[user:password@]host[:port][/database], or rediss:// for TLS, with any special character in the password percent-encoded',
  );
}
