import { unescape as percentDecode } from 'node:querystring';
import { z } from 'zod';
import { ConfigError, isSecretName, parseWith, registerSecret } from '#core';
import type { Environment } from './exporter.ts';

export interface DatadogSettings {
  apiKey: string;
  appKey: string;
  site: string;
  /** Takes every call in place of Datadog's own hosts. */
  origin: string | undefined;
  /** The origin is a Datadog Agent, which passes calls on. */
  viaAgent: boolean;
  mlApp: string | undefined;
  service: string | undefined;
  env: string;
}

export interface OtlpSettings {
  url: string;
  protocol: 'http/protobuf' | 'http/json';
  headers: Record<string, string>;
  service: string;
  /** Prompts, answers, and tools' arguments and results go too. */
  content: boolean;
}

function urlFrom(env: Environment, name: string): string | undefined {
  const value = env[name]?.trim();
  if (!value) return undefined;
  if (/^https?:\/\//.test(value) && URL.canParse(value)) return value.replace(/\/+$/, '');
  throw new ConfigError(`${name} is not an http or https URL; set it to one, such as http://localhost:4318`);
}

export const missingDatadogKeys = (env: Environment): string[] =>
  ['DD_API_KEY', 'DD_APP_KEY'].filter((name) => !env[name]?.trim());

export function datadogSettings(env: Environment, agentless: boolean): DatadogSettings {
  const missing = missingDatadogKeys(env);
  if (missing.length > 0)
    throw new ConfigError(`Exporting to Datadog needs ${missing.join(' and ')}; set it in the environment or in .env`);
  const [apiKey = '', appKey = ''] = [env.DD_API_KEY?.trim(), env.DD_APP_KEY?.trim()];
  registerSecret(apiKey);
  registerSecret(appKey);
  const site =
    env.DD_SITE?.trim()
      .toLowerCase()
      .replace(/^app\./, '') || 'datadoghq.com';
  if (!/^[a-z0-9-]+(\.[a-z0-9-]+)+$/.test(site)) {
    throw new ConfigError(`DD_SITE is "${site}"; use a site's bare name, such as datadoghq.eu or us3.datadoghq.com`);
  }
  const agent = (): string =>
    urlFrom(env, 'DD_TRACE_AGENT_URL') ??
    `http://${env.DD_AGENT_HOST || 'localhost'}:${env.DD_TRACE_AGENT_PORT || 8126}`;
  return {
    apiKey,
    appKey,
    site,
    viaAgent: !agentless,
    origin: urlFrom(env, 'DD_LLMOBS_OVERRIDE_ORIGIN') ?? (agentless ? undefined : agent()),
    mlApp: env.DD_LLMOBS_ML_APP || undefined,
    service: env.DD_SERVICE || undefined,
    env: env.DD_ENV || env.USER || 'local',
  };
}

export function otlpSettings(env: Environment): OtlpSettings {
  const setting = (name: string): string | undefined =>
    env[`OTEL_EXPORTER_OTLP_TRACES_${name}`] || env[`OTEL_EXPORTER_OTLP_${name}`] || undefined;
  const base = urlFrom(env, 'OTEL_EXPORTER_OTLP_ENDPOINT');
  const url = urlFrom(env, 'OTEL_EXPORTER_OTLP_TRACES_ENDPOINT') ?? (base && `${base}/v1/traces`);
  if (!url)
    throw new ConfigError(
      'Exporting over OTLP needs OTEL_EXPORTER_OTLP_ENDPOINT; set it to a collector, such as http://localhost:4318',
    );
  const pairs = (setting('HEADERS') ?? '').split(',').flatMap((pair): [string, string][] => {
    const [, name, value] = /^\s*([^=\s]+)\s*=(.*)$/.exec(pair) ?? [];
    return name && value ? [[name, percentDecode(value.trim())]] : [];
  });
  for (const [name, value] of pairs) if (isSecretName(name) || /team|licen[cs]e/i.test(name)) registerSecret(value);
  const protocols = z.enum(['http/protobuf', 'http/json']).default('http/protobuf');
  return {
    url,
    protocol: parseWith(protocols, setting('PROTOCOL'), 'OTEL_EXPORTER_OTLP_PROTOCOL'),
    headers: Object.fromEntries(pairs),
    service: env.OTEL_SERVICE_NAME || 'drillbench',
    content: env.OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT?.toLowerCase() === 'true',
  };
}
