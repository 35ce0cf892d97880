import { once } from 'node:events';
import { rm } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { writeMadeUpBatch } from '../made-up-batch.ts';
import { type Benchmark, repeat } from '../row.ts';
import { openFolder } from './_folder.ts';
import { type Costs, growthOf } from './_growth.ts';

const USUAL = { evals: 40, trials: 480, steps: 100 };
const LINES = [
  'runs',
  'runs after',
  'runs after --timings',
  'runs after/eval-0/a/0 --queries --timings',
  ...['terminal', 'markdown', 'csv', 'junit'].map((format) => `report after --format ${format}`),
  'compare before after',
  'export-results after',
  'export-results after --output rows.json',
  ...['atif', 'otlp', 'datadog'].map((to) => `export-results after --to ${to}`),
  'report results/latest.json',
  'web --export site',
];

/** Accepts what the exporters send, and keeps only the dataset's records, which Datadog's exporter reads back. */
function sink(): Hono {
  let records: { id: string }[] = [];
  const stored = (): object[] => records.map(({ id, ...attributes }) => ({ id, attributes }));
  return new Hono()
    .get('*', (c) => c.json({ data: c.req.path.endsWith('/records') ? stored() : [] }))
    .all('*', async (c) => {
      const body = await c.req.text();
      if (c.req.path.endsWith('/batch_update')) records = JSON.parse(body).data.attributes.insert_records;
      return c.req.path === '/v1/traces' ? c.body('') : c.json({ data: { id: crypto.randomUUID() } });
    });
}

/** The commands and exporters that read stored batches. */
const batches: Benchmark = ({ quick }) =>
  growthOf(async (times) => {
    const costs: Costs = new Map();
    await using server = createServer(getRequestListener(sink().fetch)).listen(0, '127.0.0.1');
    await once(server, 'listening');
    const origin = `http://127.0.0.1:${Object(server.address()).port}`;
    const env = { OTEL_EXPORTER_OTLP_ENDPOINT: origin, DD_LLMOBS_OVERRIDE_ORIGIN: origin };
    await using folder = await openFolder(
      costs,
      {},
      { ...env, DD_API_KEY: 'bench-api-key', DD_APP_KEY: 'bench-app-key' },
    );
    const size = { evals: USUAL.evals * times, trials: USUAL.trials * times, steps: USUAL.steps * times };
    for (const id of ['before', 'after']) await writeMadeUpBatch(join(folder.path, '.eval-runs'), { id, ...size });
    // A clone builds the site on first use.
    await folder.run(['web', '--export', 'site']);

    await repeat(quick ? 1 : 3, async () => {
      for (const line of LINES) await folder.time(line, () => folder.run(line.split(' ')));
      for (const made of ['results', 'site', '.eval-runs/after/_exports'])
        await rm(join(folder.path, made), { recursive: true });
    });
    return costs;
  });

export default batches;
