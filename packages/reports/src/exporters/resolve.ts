import { type Batch, ConfigError, messageOf, redact, shownPath, suggest, summariesToShow } from '#core';
import { inert } from '../render/document.ts';
import type { Environment, Sent, TraceHeaders } from './exporter.ts';
import { datadogSettings, missingDatadogKeys, otlpSettings } from './settings.ts';

const EXPORTERS = ['datadog', 'otlp', 'atif'] as const;
type ExporterName = (typeof EXPORTERS)[number];

export interface ExporterOptions {
  env: Environment;
  /** Exporters by name, or `none`. Left empty, `DRILLBENCH_EXPORT_TO` names them. */
  to?: readonly string[];
  /** A TOML run goes to Datadog by default. */
  toml?: boolean;
  /** With false, Datadog is reached through a local Datadog Agent. */
  agentless?: boolean;
  /** Where ATIF files go. The default is `_atif` in the batch's folder. */
  atifDir?: string;
}

export interface Exported {
  sent: { to: ExporterName; trials: number }[];
  links: Sent['links'];
  /** One line for each exporter that did not finish, with the command that sends the rest, and for each unreadable record. */
  failures: string[];
}

export interface Exporters {
  names: ExporterName[];
  /** What to tell the user before any trial runs. */
  notices: string[];
  /** Before the trials. If Datadog cannot be reached it warns, and the trials run without its headers. */
  prepare(batch: Batch, warn: (message: string) => void): Promise<TraceHeaders>;
  /** After the trials, or at any later time. It sends only what the far end has not yet accepted. */
  send(batch: Batch): Promise<Exported>;
}

function chosen({ env, to = [], toml }: ExporterOptions): { names: ExporterName[]; notices: string[] } {
  const [where, given] =
    to.length > 0 ? ['the exporter', to] : ['DRILLBENCH_EXPORT_TO', [env.DRILLBENCH_EXPORT_TO ?? '']];
  const asked = given
    .flatMap((list) => list.split(','))
    .map((name) => name.trim())
    .filter(Boolean);
  if (asked.includes('none')) return { names: [], notices: [] };
  const unknown = asked.find((name) => !EXPORTERS.some((known) => known === name));
  if (unknown) throw new ConfigError(`${where} is "${unknown}"; ${suggest(unknown, EXPORTERS)}`);

  const missing = missingDatadogKeys(env);
  const byDefault = toml === true && missing.length === 0;
  const names = EXPORTERS.filter((name) => asked.includes(name) || (name === 'datadog' && byDefault));
  const unsent = `Nothing will be sent to Datadog without ${missing.join(' and ')}. To send it later, run \`drillbench export-results --to datadog\`.`;
  return { names, notices: toml && !names.includes('datadog') ? [unsent] : [] };
}

const reasonOf = (error: unknown): string => inert(redact(messageOf(error) || String(Object(error).code)));

/** Chooses the exporters and checks their settings, without calling or loading any of them. */
export function resolveExporters(options: ExporterOptions): Exporters {
  const { names, notices } = chosen(options);
  const datadog = names.includes('datadog') ? datadogSettings(options.env, options.agentless ?? true) : undefined;
  const otlp = names.includes('otlp') ? otlpSettings(options.env) : undefined;
  const senders: Record<ExporterName, ((batch: Batch) => Promise<Sent>) | undefined> = {
    datadog: datadog && (async (batch) => (await import('./datadog/export.ts')).sendToDatadog(batch, datadog)),
    otlp: otlp && (async (batch) => (await import('./otlp.ts')).sendToOtlp(batch, otlp)),
    atif: async (batch) => (await import('./atif.ts')).sendToAtif(batch, options.atifDir),
  };
  return {
    names,
    notices: datadog ? [`Results will be sent to Datadog, at ${datadog.origin ?? datadog.site}.`] : notices,
    async prepare(batch, warn) {
      try {
        if (datadog) return await (await import('./datadog/export.ts')).prepareDatadog(batch, datadog);
      } catch (error) {
        warn(
          `Datadog's experiments could not be created (${reasonOf(error)}). The trials run without their ids, and the export is tried again afterwards.`,
        );
      }
      return () => ({});
    },
    async send(batch) {
      const exported: Exported = { sent: [], links: [], failures: [] };
      for (const to of names) {
        try {
          const { trials = 0, links = [] } = (await senders[to]?.(batch)) ?? {};
          exported.sent.push({ to, trials });
          exported.links.push(...links);
        } catch (error) {
          const again = `drillbench export-results ${shownPath(batch.dir)} --to ${to}`;
          exported.failures.push(
            `The export to ${to} did not finish: ${reasonOf(error)}. Nothing is lost; \`${again}\` sends the rest.`,
          );
        }
      }
      const unreadable = names.length > 0 ? summariesToShow(batch).filter((trial) => trial.unreadable) : [];
      exported.failures.push(...unreadable.map(({ reason }) => `One trial was not sent, since ${reason}.`));
      return exported;
    },
  };
}
