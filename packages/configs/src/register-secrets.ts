import { holdsCredential, registerSecret, registerUrlPassword } from '#core';
import { parseHttpUrl } from './fields.ts';

interface Settings {
  url?: string;
  headers?: Record<string, string>;
  env?: Record<string, string>;
  args?: string[];
}

/** A `${NAME}` is only a reference. Its value is registered where it is filled in. */
function registerLiteral(name: string, value: string | undefined): void {
  if (value && holdsCredential(name, value) && !value.includes('${')) registerSecret(value);
}

function registerInUrl(text: string): void {
  registerUrlPassword(text);
  for (const [name, value] of parseHttpUrl(text)?.searchParams ?? []) registerLiteral(name, value);
}

/** Marks the credentials written into a server's or a gateway's settings, so that no record shows them. */
export function registerSecretsIn({ url, headers, env, args = [] }: Settings): void {
  for (const [name, value] of [...Object.entries(headers ?? {}), ...Object.entries(env ?? {})]) {
    registerLiteral(name, value);
  }
  args.forEach((arg, i) => {
    // `--token=x`, `TOKEN=x` and `Authorization: Bearer x` carry their value; `--token` has it next.
    const [, name, value] = /^([\w-]+)[=:]\s*(.+)$/s.exec(arg) ?? [];
    if (name !== undefined) registerLiteral(name, value);
    else if (arg.startsWith('-') && !args[i + 1]?.startsWith('-')) registerLiteral(arg, args[i + 1]);
  });
  for (const value of [url ?? '', ...args, ...Object.values(env ?? {})]) registerInUrl(value);
}
