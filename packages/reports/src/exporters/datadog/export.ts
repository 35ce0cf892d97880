import PQueue from 'p-queue';
import { type Batch, fingerprint, shownPath, summariesToShow, type TrialSummary, trialId } from '#core';
import { readCleanRecord, refuseSecret } from '../../secret-guard.ts';
import { cellKey, groupBy } from '../../summary/results.ts';
import { hasTrace, type Sent, type TraceHeaders } from '../exporter.ts';
import { type Ledger, openLedger } from '../ledger.ts';
import type { DatadogSettings } from '../settings.ts';
import { connectDatadog, type Datadog } from './client.ts';
import { decimalId, marksOf, spansOf } from './events.ts';
import { type Created, createExperiment, datasetFor, planExperiments, runIdentity } from './experiments.ts';

const CONCURRENCY = 6;
/** The intake takes 5 MiB. */
const REQUEST_BYTES = 4 * 2 ** 20;

interface Session {
  batch: Batch;
  settings: DatadogSettings;
  datadog: Datadog;
  ledger: Ledger;
}

/** Creates whatever is missing, and visits each cell's experiment. After a failure it starts no other. */
async function eachExperiment(
  batch: Batch,
  settings: DatadogSettings,
  visit: (experiment: Created, session: Session) => unknown,
): Promise<void> {
  const { evals, experiments, project } = batch.manifest;
  refuseSecret(JSON.stringify([evals, experiments, project]), shownPath(batch.dir));
  await using ledger = await openLedger(
    batch,
    'datadog',
    `${settings.site} ${settings.viaAgent ? '' : (settings.origin ?? '')}`,
  );
  await using datadog = connectDatadog(settings);
  const session = { batch, settings, datadog, ledger, dataset: await datasetFor(datadog, batch, ledger) };
  const failures: unknown[] = [];
  await new PQueue({ concurrency: CONCURRENCY }).addAll(
    planExperiments(batch).map((planned) => async () => {
      try {
        if (failures.length === 0) await visit(await createExperiment(session, planned), session);
      } catch (error) {
        failures.push(error);
      }
    }),
  );
  if (failures.length > 0) throw failures[0];
}

/** Before the trials, since their MCP calls carry the ids that Datadog gives. */
export async function prepareDatadog(batch: Batch, settings: DatadogSettings): Promise<TraceHeaders> {
  const experiments = new Map<string, Created>();
  await eachExperiment(batch, settings, (experiment) => experiments.set(experiment.key, experiment));
  return (trial): Record<string, string> => {
    const experiment = experiments.get(cellKey(trial));
    if (!experiment) return {};
    // The header takes printable ASCII, and a comma would end the value.
    const app = (settings.mlApp ?? experiment.dataset.projectName).replace(/[^ -~]|,/g, '_').slice(0, 193);
    const identity = Object.entries(runIdentity(experiment, trial));
    return {
      'x-datadog-tags': `_dd.p.llmobs_ml_app=${app}`,
      baggage: identity.map(([key, value]) => `_ml_obs.experiment_${key}=${encodeURIComponent(value)}`).join(','),
    };
  };
}

function inRequests(spans: object[]): object[][] {
  const requests: object[][] = [];
  let room = 0;
  for (const span of spans) {
    const size = Buffer.byteLength(JSON.stringify(span)) + 200;
    if (size > room) {
      requests.push([]);
      room = REQUEST_BYTES;
    }
    requests.at(-1)?.push(span);
    room -= size;
  }
  return requests;
}

/** Sends what the ledger lacks of one trial, and says whether that was anything. A new grade sends only new marks. */
async function sendTrial(
  { batch, settings, datadog, ledger }: Session,
  experiment: Created,
  trial: TrialSummary,
): Promise<boolean> {
  const key = `${trialId(trial)} ${trial.startedAt}`;
  const marks = marksOf(trial);
  if (ledger.get(key) === fingerprint(marks)) return false;
  const record = readCleanRecord(batch, trial);
  if (ledger.get(key) === undefined) {
    for (const [i, spans] of inRequests(spansOf(record, experiment, settings)).entries()) {
      if (ledger.get(`${key} spans ${i}`)) continue;
      await datadog.sendSpans(spans);
      ledger.set(`${key} spans ${i}`, 'sent');
    }
  }
  const place = {
    metric_source: 'custom',
    experiment_id: experiment.id,
    tags: [],
    span_id: decimalId(record.trace.spanId),
    trace_id: record.trace.traceId,
    timestamp_ms: Date.parse(record.grade?.gradedAt ?? record.startedAt),
  };
  const attributes = {
    scope: 'experiments',
    metrics: marks.map((mark) => ({ ...place, ...mark })),
    tags: [`experiment_id:${experiment.id}`],
  };
  if (marks.length > 0)
    await datadog.write('POST', `/experiments/${experiment.id}/events`, { type: 'experiments', attributes });
  ledger.set(key, fingerprint(marks));
  return true;
}

function statusOf(trials: TrialSummary[], planned: number): { status: string; error?: string } {
  if (trials.length < planned) return { status: 'interrupted' };
  const error = trials.find(({ status }) => status === 'error');
  return error ? { status: 'failed', error: error.reason ?? 'a trial ended in an error' } : { status: 'completed' };
}

export async function sendToDatadog(batch: Batch, settings: DatadogSettings): Promise<Sent> {
  const byCell = groupBy(summariesToShow(batch), (trial) => [cellKey(trial)]);
  // A regional site, such as us3.datadoghq.com, is its own app host.
  const app = settings.site.split('.').length > 2 ? settings.site : `app.${settings.site}`;
  const sent: Sent = { trials: 0, links: [] };
  await eachExperiment(batch, settings, async (experiment, session) => {
    const trials = byCell.get(experiment.key) ?? [];
    for (const trial of trials.filter(hasTrace)) {
      if (await sendTrial(session, experiment, trial)) sent.trials++;
    }
    const attributes = statusOf(trials, experiment.runs);
    if (session.ledger.get(`status ${experiment.id}`) !== attributes.status) {
      await session.datadog.write('PATCH', `/experiments/${experiment.id}`, { type: 'experiments', attributes });
      session.ledger.set(`status ${experiment.id}`, attributes.status);
    }
    sent.links.push({ label: experiment.name, url: `https://${app}/llm/experiments/${experiment.id}` });
  });
  sent.links.sort((a, b) => a.label.localeCompare(b.label, 'en'));
  return sent;
}
