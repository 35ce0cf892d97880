/** What the host and the jailed program say to each other, one JSON line at a time. */
export type JailCommand =
  | { type: 'open'; id: number; statements: string[]; seal: boolean }
  | { type: 'query'; id: number; sql: string; format: string; setup: string };

export type JailReply =
  | { type: 'hello'; dataDir: string }
  /** `body` is in base64. */
  | { type: 'answer'; id: number; body: string; engineMs: number; rowsRead: number | null }
  | { type: 'error'; id: number; message: string };

export const ENGINE_TOOL_NAME = 'chdb';

/** The engine's library for a platform. It is all that the jail needs of chdb. */
export function libraryName(os: string, arch: string): string {
  return `@chdb/lib-${os}-${arch}${os === 'linux' ? '-gnu' : ''}`;
}

/** Newer versions of `readline` also end a line at U+2028 and U+2029. */
export function toLine(message: JailCommand | JailReply): string {
  return `${JSON.stringify(message).replaceAll('\u2028', '\\u2028').replaceAll('\u2029', '\\u2029')}\n`;
}
