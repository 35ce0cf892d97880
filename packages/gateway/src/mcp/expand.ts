import {
  ConfigError,
  type HttpServerSpec,
  holdsCredential,
  registerSecret,
  registerUrlPassword,
  type ServerCommand,
  type StdioServerSpec,
} from '#core';
import { describeServer } from './tool-filter.ts';

const REFERENCE = /\$\{(\w+)(?::-([^}]*))?\}/g;

export type Variables = Record<string, string | undefined>;

/** Fills `${NAME}` and `${NAME:-default}` in one server's settings, and registers the credentials among them. */
export class Expander {
  /** The names that had no value, which are left as written. */
  readonly missing = new Set<string>();
  usedProject = false;
  readonly #project: Variables;
  readonly #host: Variables | undefined;

  /** Without `host`, the settings are not the operator's own: they get no host variable and hold no real credential. */
  constructor(project: Variables, host: Variables | undefined) {
    this.#project = project;
    this.#host = host;
  }

  /** `key` is the header, variable or flag that the text is the value of. */
  text(template: string, key = ''): string {
    const filled = template.replace(REFERENCE, (written, name: string, fallback: string | undefined) => {
      // A project's own values are made for one trial, and the sandbox may hold them too.
      if (this.#project[name] !== undefined) {
        this.usedProject = true;
        return this.#project[name];
      }
      const value = fallback === undefined ? this.#host?.[name] : this.#host?.[name] || fallback;
      if (value === undefined) this.missing.add(name);
      else if (this.#host && (holdsCredential(key, value) || holdsCredential(name, value))) registerSecret(value);
      return value ?? written;
    });
    if (this.#host && holdsCredential(key, template) && !template.includes('${')) registerSecret(filled);
    if (this.#host) registerUrlSecrets(template.replace(REFERENCE, (_, name: string) => this.#hostOnly(name)));
    return filled;
  }

  record(values: Record<string, string> = {}): Record<string, string> {
    return Object.fromEntries(Object.entries(values).map(([key, value]) => [key, this.text(value, key)]));
  }

  command({ command, args = [], env, cwd }: ServerCommand): ServerCommand {
    const filled = args.map((arg, i) => {
      const [, flag, value] = /^(-[\w-]+=|[\w-]+:\s*)(.*)$/s.exec(arg) ?? [];
      if (flag && value) this.text(value, flag.replace(/\W+$/, ''));
      return this.text(arg, args[i - 1]?.startsWith('-') && !arg.startsWith('-') ? args[i - 1] : '');
    });
    return { command: this.text(command), args: filled, env: this.record(env), cwd: cwd && this.text(cwd) };
  }

  /** Throws unless every name had a value. */
  check(spec: StdioServerSpec | HttpServerSpec): void {
    if (this.missing.size === 0) return;
    const names = [...this.missing].join(', ');
    const own = Object.keys(this.#project).join(', ') || 'none';
    throw new ConfigError(
      `${describeServer(spec)} refers to ${names}, which is not set; set it, or use one of the project's variables (${own})`,
    );
  }

  #hostOnly(name: string): string {
    return this.#project[name] === undefined ? (this.#host?.[name] ?? '') : '';
  }
}

function registerUrlSecrets(text: string): void {
  if (!text.includes('://') || !URL.canParse(text)) return;
  const url = new URL(text);
  registerUrlPassword(text);
  for (const [name, value] of url.searchParams) if (holdsCredential(name, value)) registerSecret(value);
}
