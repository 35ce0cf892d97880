import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { publishSnapshot, readResults } from '#reports';
import { HASHES, judged, STARTED_AT, USAGE, writeBatch } from '../../packages/reports/test/make-batch.ts';

// No agent ran here, and these models do not exist.

const START = Date.parse(STARTED_AT);
const MINUTE = 60_000;

export const EVALS = [
  'cart-errors',
  'slow-search',
  'noisy-logs',
  'lost-orders',
  'retry-storm',
  'stale-cache',
  'late-mail',
  'full-disk',
];

/** How many of the evals, from the last, each arm passes. */
const PASSES = { otter: 8, 'otter-no-skills': 0, heron: 4, 'heron-no-skills': 4, reference: 8 };

const ARMS = [
  { name: 'heron', agent: 'codex', model: 'local/heron', skills: ['triage'] },
  { name: 'heron-no-skills', agent: 'codex', model: 'local/heron' },
  { name: 'otter', model: 'local/otter', skills: ['triage'], allowHosts: ['docs.example.com'] },
  { name: 'otter-no-skills', model: 'local/otter' },
  { name: 'reference', kind: 'baseline', agent: 'scripted', model: null, description: 'A script that knows how.' },
];

export const HOSTILE = [
  '<img src="/planted.png" onerror="window.planted = true"> <script>window.planted = true</script>',
  '![tracker](/planted.png) and [a link](/planted.html) and [worse](javascript:window.planted=true)',
].join('\n\n');

function story(passed) {
  const sql =
    "SELECT ServiceName, count() AS failures\nFROM otel_traces\nWHERE StatusCode = 'Error'\nGROUP BY ServiceName";
  const table = {
    columns: ['ServiceName', 'failures'],
    rows: [
      ['cart', 412],
      ['<img src="/planted.png">', 3],
    ],
  };
  const calls = [
    { name: 'mcp__sql__sql', input: { query: sql }, output: JSON.stringify(table), isError: false },
    { name: 'Bash', input: { command: 'cat notes.md' }, output: HOSTILE, isError: true },
  ].map((call, i) => ({
    ...{ ...call, id: `call-${i}`, server: i === 0 ? 'sql' : null, startedAt: START + 1200 + i * 600, durationMs: 400 },
    queries: i === 0 ? [{ queryId: 'q1', sql, engineMs: 150, rowsRead: 90_000 }] : [],
  }));
  const service = passed ? 'cart' : 'search';
  const answer = `The fault is in **${service}**.\n\n${HOSTILE}`;
  const points = Array.from({ length: 30 }, (_, i) => [START + (i - 30) * MINUTE, i < 18 ? 1 + (i % 3) : 40 + (i % 4)]);
  return {
    answer,
    toolCalls: calls,
    transcript: [
      { type: 'message', role: 'user', content: 'What broke?' },
      ...calls.map(({ id, name, input, output, isError, startedAt }) => ({
        ...{ type: 'tool_call', callId: id, name, input, [isError ? 'error' : 'output']: output },
        ...{ at: startedAt, endedAt: startedAt + 400 },
      })),
      { type: 'message', role: 'assistant', content: answer },
    ],
    state: { findings: [{ id: 'finding-1', verdict: 'incident', summary: `Requests fail in ${service}.`, service }] },
    chart: {
      ...{ title: 'Failed requests', unit: 'a minute', series: [{ name: 'cart', points }] },
      ...{ onsets: [START - 12 * MINUTE], claims: [START - (passed ? 12 : 20) * MINUTE] },
    },
  };
}

/** Two twin pairs and a baseline. Skills help `otter` and make no difference to `heron`. */
export function writeTwins(out, { id = 'twins', changed = [], recorded = () => true, manifest } = {}) {
  return writeBatch(out, {
    ...{ id, evals: EVALS, arms: ARMS, runs: 2, manifest },
    metadata: (name) => (EVALS.indexOf(name) < 3 ? {} : { stage: 'resolve', product: ['mail'], topic: [name] }),
    trial: (key) => {
      if (!recorded(key)) return null;
      const passed = EVALS.length - EVALS.indexOf(key.eval) <= PASSES[key.experiment];
      const skills = ARMS.find(({ name }) => name === key.experiment).skills ?? [];
      const { score, grade } = judged(passed ? 0.9 : 0.2);
      const adoption = { score: Number(passed), checks: [{ name: 'read the metrics', met: passed }] };
      return {
        ...{ ...story(passed), status: passed ? 'passed' : 'failed', score, grade: { ...grade, adoption } },
        usage: { ...USAGE, costUsd: (key.experiment.startsWith('otter') ? 0.8 : 0.2) + skills.length / 10 },
        skills: { available: skills, loaded: skills, selfInstalled: [] },
        hashes: { ...HASHES, eval: changed.includes(key.eval) ? 'e2' : 'e1' },
      };
    },
  });
}

export function publish(batch, resultsDir, runId, day) {
  return publishSnapshot(batch, readResults(batch), { resultsDir, runId, publishedAt: new Date(`${day}T09:00:00Z`) });
}

/** Two batches and their snapshots, between which `slow-search` changed. */
export async function writeHistory(root) {
  const [out, results] = [join(root, '.eval-runs'), join(root, 'results')];
  await publish(await writeTwins(out, { id: 'earlier' }), results, '100', '2026-05-09');
  await publish(await writeTwins(out, { changed: ['slow-search'] }), results, '200', '2026-05-16');
}

/** A lone `latest.json` in Hookdeck Evals' format. `passes` gives each experiment's outcomes, as "1" and "0". */
export function writeBareSnapshot(resultsDir, passes) {
  const results = Object.entries(passes).flatMap(([experiment, outcomes]) =>
    [...outcomes].map((outcome, i) => ({
      ...{ experiment, eval: EVALS[i], stage: 'build', attempts: 1, passed: outcome === '1' },
      experimentDisplay: { agent: 'codex', modelProvider: 'local', modelId: 'made-up' },
      ...{ sourcePath: `${experiment}/${EVALS[i]}.json`, ranAt: STARTED_AT },
      checks: [{ name: 'the route works', passed: outcome === '1', notes: 'one request was sent' }],
    })),
  );
  const counts = { rows: results.length, experiments: 6, evals: 4, passed: results.filter((row) => row.passed).length };
  mkdirSync(resultsDir, { recursive: true });
  const snapshot = { schemaVersion: 1, publishedAt: STARTED_AT, runId: '77', counts, results };
  writeFileSync(join(resultsDir, 'latest.json'), JSON.stringify(snapshot));
}
