import type { ReadableSpan, SpanExporter } from '@opentelemetry/sdk-trace';
import { type Batch, summariesToShow, trialId } from '#core';
import { readCleanRecord } from '../secret-guard.ts';
import { armOf, hasTrace, type Sent } from './exporter.ts';
import { openLedger } from './ledger.ts';
import { createSpanReplay } from './otlp-spans.ts';
import type { OtlpSettings } from './settings.ts';

/** With content, this many of the largest spans stay under a collector's default limit of 20 MiB. */
const SPANS_PER_REQUEST = 500;

async function connect({ url, headers, protocol }: OtlpSettings): Promise<SpanExporter> {
  const { OTLPTraceExporter } = await (protocol === 'http/json'
    ? import('@opentelemetry/exporter-trace-otlp-http')
    : import('@opentelemetry/exporter-trace-otlp-proto'));
  return new OTLPTraceExporter({ url, headers });
}

function post(exporter: SpanExporter, spans: ReadableSpan[]): Promise<void> {
  return new Promise((resolve, reject) =>
    exporter.export(spans, ({ code, error }) =>
      code === 0 ? resolve() : reject(error ?? new Error('it refused the spans')),
    ),
  );
}

export async function sendToOtlp(batch: Batch, settings: OtlpSettings): Promise<Sent> {
  await using ledger = await openLedger(batch, 'otlp', settings.url);
  const spansOf = createSpanReplay({ ...settings, batchId: batch.manifest.id });
  const exporter = await connect(settings);
  /** Each span, with what the ledger holds once it is accepted. A long trial may stop part of the way. */
  const waiting: { span: ReadableSpan; key: string; progress: string }[] = [];
  const flush = async (): Promise<void> => {
    const part = waiting.splice(0, SPANS_PER_REQUEST);
    await post(
      exporter,
      part.map(({ span }) => span),
    );
    for (const entry of new Map(part.map(({ key, progress }) => [key, progress]))) ledger.set(...entry);
  };

  let trials = 0;
  try {
    for (const trial of summariesToShow(batch).filter(hasTrace)) {
      const key = `${trialId(trial)} ${trial.startedAt}`;
      if (ledger.get(key) === 'all') continue;
      const spans = spansOf(readCleanRecord(batch, trial), armOf(batch, trial.experiment));
      const entries = spans.map((span, i) => ({ span, key, progress: i + 1 === spans.length ? 'all' : String(i + 1) }));
      waiting.push(...entries.slice(Number(ledger.get(key) ?? 0)));
      while (waiting.length >= SPANS_PER_REQUEST) await flush();
      trials++;
    }
    if (waiting.length > 0) await flush();
  } finally {
    await exporter.shutdown();
  }
  return { trials, links: [] };
}
