import { ConfigError, type McpServerSpec, type PluginSpec, suggest } from '#core';
import type { RegistryServer } from './read-eval-config.ts';

/**
 * What `--mcp` names: registry entries, or the bare names of the providers' own servers. `all` is every enabled entry.
 * Of two entries with one name the later wins, and an entry wins over a provider's server.
 */
export function selectServers(
  names: readonly string[],
  registry: readonly RegistryServer[],
  builtIn: readonly string[] = [],
): (string | McpServerSpec)[] {
  const entries = new Map(registry.map((server) => [server.name, server]));
  return names.flatMap((name): (string | McpServerSpec)[] => {
    if (name === 'all') {
      const enabled = [...entries.values()].filter((server) => server.enabled);
      if (enabled.length > 0) return enabled;
      throw new ConfigError(
        '--mcp all: no server is enabled; add one to mcps in eval.config.json, or pass --mcp-config',
      );
    }
    const server = entries.get(name) ?? builtIn.find((known) => known === name);
    if (server) return [server];
    const remedy = suggest(name, [...entries.keys(), ...builtIn]);
    throw new ConfigError(`--mcp: "${name}" is not in eval.config.json's mcps, in --mcp-config or built in; ${remedy}`);
  });
}

/** What `--plugin` names. `none` is null, the arm without a plugin. */
export function selectPlugins(names: readonly string[], registry: readonly PluginSpec[]): (PluginSpec | null)[] {
  return names.map((name) => {
    const plugin = name === 'none' ? null : registry.find((known) => known.name === name);
    if (plugin !== undefined) return plugin;
    const remedy = suggest(name, ['none', ...registry.map((known) => known.name)]);
    throw new ConfigError(`--plugin: "${name}" is not in eval.config.json's plugins; add it there, or ${remedy}`);
  });
}
