import { isIPv4 } from 'node:net';
import { dirname, resolve } from 'node:path';
import { z } from 'zod';
import { ConfigError, type HttpServerSpec, type StdioServerSpec, shownPath } from '#core';
import { headers, httpUrl, parseHttpUrl, scalar, tableOf, text } from './fields.ts';
import { registerSecretsIn } from './register-secrets.ts';

/** The keys that say how to reach a server. Every format takes them from `.mcp.json`. */
export const transportFields = {
  type: z.enum(['stdio', 'http', 'sse', 'streamable-http']).optional(),
  url: httpUrl.optional(),
  headers: headers.optional(),
  command: text.trim().optional(),
  args: z.array(scalar).optional(),
  env: z.record(z.string(), scalar).optional(),
  cwd: text.optional(),
};
type Transport = z.output<z.ZodObject<typeof transportFields>>;

/** A table of servers that `--mcp` names, and whose names become part of their tools' names. */
export function serverTable<Entry extends z.ZodType>(entry: Entry) {
  return tableOf(entry, /^(?!all$)[\w-]+$/, 'use letters, digits, - and _, and not "all", which --mcp reserves');
}

function isLoopback(url: string): boolean {
  const host = parseHttpUrl(url)?.hostname ?? '';
  return host === 'localhost' || host === '[::1]' || (isIPv4(host) && host.startsWith('127.'));
}

/** The server that an entry describes. `key` is where the entry stands in the file at `path`. */
export function serverFrom(
  entry: Transport,
  { name, path, key }: { name: string; path: string; key: string },
): StdioServerSpec | HttpServerSpec {
  registerSecretsIn(entry);
  const source = `${shownPath(path)}: ${key}`;
  const refuse = (problem: string): ConfigError => new ConfigError(`${source}${problem}`);
  const { url, command, args, env } = entry;
  const start =
    command === undefined ? undefined : { command, args, env, cwd: entry.cwd && resolve(dirname(path), entry.cwd) };

  if (entry.type === 'stdio' || (entry.type === undefined && url === undefined)) {
    if (!start) throw refuse(`.command is missing; give the program to start${entry.type ? '' : ', or a url'}`);
    if (url !== undefined || Object.keys(entry.headers ?? {}).length > 0)
      throw refuse(': a stdio server takes no url or headers; remove them, or make its type http');
    return { type: 'stdio', name, source, ...start };
  }
  if (url === undefined) throw refuse(".url is missing; give the server's address");
  if (start && !isLoopback(url))
    throw refuse('.url is not on this machine, so its command cannot start it; use localhost, or remove command');
  if (!start && /\$\{PORT\}/.test(url))
    throw refuse('.command is missing; give the program that will listen on the PORT in its url');
  return { type: 'http', name, source, url, headers: entry.headers, start };
}
