import { join } from 'node:path';
import { chooseJail } from '#sandbox';
import { tempDir } from '../../../../test/support/temp-dir.ts';

export const NOW = '2026-03-01T12:00:00.000Z';
export const VARIANT = { seed: 3, volumeFactor: 1, anchorTime: NOW, live: false };

/** A small shop whose paid users meet errors in the last five minutes. It is plain data, so it needs no import. */
export const SEED = `export default (random) => {
  const pods = (name) => [1, 2].map((n) => ({ resource: { 'k8s.pod.name': name + '-' + n } }));
  const fail = { type: 'Down', message: 'db is down', status: 503 };
  return {
    truth: { culprit: random.deal('culprit', ['a', 'b', 'c']) },
    state: { dashboards: [{ name: 'Old', viewsLast30Days: 9, tiles: [] }] },
    scenario: {
      minutes: 20,
      traits: { tier: { values: { free: 3, paid: 1 } } },
      services: {
        web: { pods: pods('web'), operations: { 'GET /home': { ms: [20, 200], calls: ['web-db/query'],
          attributes: { tier: '{tier}', size: '{int:1-100}', status: '{status}' }, logs: [{ body: 'served {hex:12} in {ms} ms' }] } } },
        'web-db': { pods: pods('db'), operations: { query: { ms: 3 } } },
      },
      traffic: [{ entry: 'web/GET /home', count: 2000 }],
      faults: [{ on: 'web-db', from: -5, where: { tier: 'paid' }, fail }],
      logs: [{ service: 'web', count: 400, lines: [{ severity: 'DEBUG', event: 'probe', body: "100% o'clock_probe from {pick:east|west} zone is fine" }] }],
      metrics: [
        { name: 'requests', type: 'sum', of: 'web', attributes: { tier: '{tier}' } },
        { name: 'latency', type: 'histogram', unit: 'ms', of: 'web' },
        { name: 'latency.exp', type: 'exponentialHistogram', unit: 'ms', of: 'web' },
        { name: 'latency.summary', type: 'summary', unit: 'ms', of: 'web' },
        { name: 'level', type: 'gauge', service: 'web', attributes: { pool: ['a', 'b'] }, read: ({ minute }) => 100 + minute },
        { name: 'hits', type: 'sum', service: 'web', read: () => 70, split: { attribute: 'user', value: 'u{hex:9}', count: 10, churnMinutes: 5 } },
      ],
    },
  };
};`;

export function smallEval(seed = SEED) {
  const folder = tempDir({ 'package.json': '{"type":"module"}', 'remote/seed.ts': seed });
  const evaluation = { id: 'small-shop', dir: folder.path, source: join(folder.path, 'PROMPT.md') };
  return { evaluation, [Symbol.dispose]: folder[Symbol.dispose] };
}

export function leaseRequest(evaluation, more = {}) {
  const signal = new AbortController().signal;
  const rest = { origin: 'http://127.0.0.1:1', directAccess: true, mcpServers: [], jails: chooseJail, signal };
  return { ...VARIANT, eval: evaluation, ...rest, ...more };
}

/** A call as the gateway would make it, which keeps the queries noted on it. */
export function newCall(inside = true) {
  const queries = [];
  const signal = new AbortController().signal;
  return { id: '0123456789abcdef', inside, signal, queries, noteQuery: (query) => queries.push(query), note() {} };
}

/** Calls a project's tool by name. The input is checked, and the result goes through JSON, as at the gateway. */
export async function callTool(project, name, input = {}, call = newCall()) {
  const tool = Object.values(project.toolServers)
    .flatMap((server) => server.tools)
    .find((one) => one.name === name);
  return JSON.parse(JSON.stringify(await tool.run(tool.input.parse(input), call)));
}

/** The first value that a query of the agent's returns. */
export async function sqlValue(project, query) {
  return (await callTool(project, 'sql', { query })).rows[0][0];
}
