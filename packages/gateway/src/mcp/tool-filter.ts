import picomatch from 'picomatch';
import { ConfigError, type McpServerSpec, suggest } from '#core';
import type { Backend } from './backend.ts';

/** How a message about a server starts. */
export function describeServer({ name, source }: McpServerSpec): string {
  return `${source ? `${source}: ` : ''}MCP server "${name}"`;
}

/** The same server with only the tools that its allow and deny lists leave. */
export function withToolLists(backend: Backend, spec: McpServerSpec): Backend {
  const { allowTools, denyTools = [] } = spec;
  if (!allowTools && denyTools.length === 0) return backend;
  const names = backend.tools().map(({ name }) => name);
  const absent = allowTools?.filter((name) => !picomatch.scan(name).isGlob && !names.includes(name)) ?? [];
  if (absent.length > 0) {
    throw new ConfigError(
      absent.map((name) => `${describeServer(spec)} has no tool "${name}" to allow; ${suggest(name, names)}`),
    );
  }
  // With `bash`, a star also matches the slashes that some servers put in tool names.
  const matcher = (globs: string[]) => picomatch(globs.filter(Boolean), { bash: true, dot: true });
  const [allowed, denied] = [matcher(allowTools ?? ['*']), matcher(denyTools)];
  if (allowTools?.length && names.length > 0 && !names.some((name) => allowed(name))) {
    throw new ConfigError(
      `${describeServer(spec)} has no tool that matches "${allowTools.join(', ')}"; ${suggest(allowTools.join(), names)}`,
    );
  }
  return { ...backend, tools: () => backend.tools().filter(({ name }) => allowed(name) && !denied(name)) };
}
