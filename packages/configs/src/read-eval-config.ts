import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import {
  ConfigError,
  type McpServerSpec,
  type ModelPrice,
  modelName,
  type PluginSpec,
  parseModel,
  readJson,
  shownPath,
} from '#core';
import { eachEntry } from './each-entry.ts';
import { type EvalConfigDocument, evalConfigSchema } from './eval-config-schema.ts';
import { registerSecretsIn } from './register-secrets.ts';
import { serverFrom } from './server-entry.ts';

type Connections = Pick<EvalConfigDocument, 'clickhouse' | 'hyperdxApi'>;

/** A server that `--mcp` may name. `all` takes those that are `enabled`. */
export type RegistryServer = McpServerSpec & Connections & { enabled: boolean };

/** An `eval.config.json`, read and checked. */
export interface EvalConfig
  extends Connections,
    Pick<EvalConfigDocument, 'scenarios' | 'anchorTime' | 'prompts' | 'site'> {
  /** Absolute. */
  path: string;
  mcps: RegistryServer[];
  plugins: PluginSpec[];
  /** `grading.judgeModel`, as `provider/id`. */
  judgeModel: string | undefined;
  /** By `provider/id`. */
  prices: Record<string, ModelPrice>;
}

/** Any server's prefix is dropped, since entries are copied between arms and a stale prefix must not lift a denial. */
function bareTool(pattern: string, server: string): string {
  const own = `mcp__${server}__`;
  return (pattern.startsWith(own) ? pattern.slice(own.length) : pattern.replace(/^mcp__.*?(__|$)/, '')) || '*';
}

function registryFrom(document: EvalConfigDocument, path: string): RegistryServer[] {
  return eachEntry(document.mcps, (name, entry) => {
    const allowed = bareTool(entry.toolPattern?.trim() ?? '*', name);
    return {
      ...serverFrom(entry, { name, path, key: `mcps.${name}` }),
      allowTools: allowed === '*' ? undefined : [allowed],
      denyTools: entry.deniedTools?.map((tool) => bareTool(tool.trim(), name)),
      label: entry.label,
      brandTerms: entry.brandTerms,
      enabled: entry.enabled,
      directAccess: entry.directAccess,
      clickhouse: entry.clickhouse,
      hyperdxApi: entry.hyperdxApi,
    };
  });
}

function pluginsFrom(document: EvalConfigDocument, path: string): PluginSpec[] {
  return eachEntry(document.plugins, (name, { label, url, dir }) => {
    registerSecretsIn({ url });
    if (url !== undefined && dir === undefined) return { name, label, url };
    if (dir !== undefined && url === undefined) return { name, label, dir: resolve(dirname(path), dir) };
    throw new ConfigError(`${shownPath(path)}: plugins.${name} is not valid; give exactly one of url and dir`);
  });
}

/** The config that a parsed document describes. */
export function evalConfigFrom(document: EvalConfigDocument, path: string): EvalConfig {
  const { scenarios, hyperdxApi, clickhouse, anchorTime, prompts, site, grading } = document;
  const fullName = (model: string, key: string): string => modelName(parseModel(model, `${shownPath(path)}: ${key}`));
  return {
    path,
    mcps: registryFrom(document, path),
    plugins: pluginsFrom(document, path),
    judgeModel: grading.judgeModel && fullName(grading.judgeModel, 'grading.judgeModel'),
    prices: Object.fromEntries(eachEntry(document.prices, (model, price) => [fullName(model, 'prices'), price])),
    scenarios,
    hyperdxApi,
    clickhouse,
    anchorTime,
    prompts,
    site,
  };
}

/** Reads an hdx-eval `eval.config.json`. With `optional`, a missing file is an empty config. */
export async function readEvalConfig(file: string, { optional = false } = {}): Promise<EvalConfig> {
  const path = resolve(file);
  const absent = optional && !existsSync(path);
  return evalConfigFrom(absent ? evalConfigSchema.parse({}) : await readJson(path, evalConfigSchema), path);
}
