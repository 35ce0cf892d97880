import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { discoverEvals, importScorer } from '#core';
import { chooseJail } from '#sandbox';
import { telemetryProvider } from '#telemetry';
import { repoRoot } from '../../../test/support/drillbench.ts';
import { checkScore } from '../../grading/src/check-score.ts';
import { checkScenario } from '../src/generate/compile.ts';
import telemetryKit from '../src/project/solution-kit.ts';
import { loadSeed } from '../src/scenario/load-seed.ts';
import { ownCache } from './support/own-cache.ts';

const FIRST_SEED = 42;
const SEEDS = Array.from({ length: 20 }, (_, i) => FIRST_SEED + i);
const MOST_COMMON_SHARE = 0.4;
const signal = new AbortController().signal;
const call = { id: 'test', inside: true, signal, noteQuery() {}, note() {} };

ownCache();
const provider = telemetryProvider();
afterAll(() => provider.close());
const evals = (await discoverEvals(join(repoRoot, 'evals'), { telemetry: [], webhooks: [], none: [] })).filter(
  ({ metadata }) => metadata.provider === 'telemetry',
);

/** Runs a script on a fresh or restored project, without a sandbox, and scores what it leaves. */
async function trial(evaluation, seed, { script = async () => '', state } = {}) {
  const variant = { seed, volumeFactor: 0.01, anchorTime: '2026-06-02T15:00:00.000Z', live: false };
  const request = {
    ...variant,
    eval: evaluation,
    origin: 'http://127.0.0.1:1',
    directAccess: true,
    mcpServers: [],
    jails: chooseJail,
    signal,
  };
  const project = await (state ? provider.restore(request, state) : provider.lease(request));
  try {
    const tools = Object.values(project.toolServers).flatMap((server) => server.tools);
    const callTool = async (name, input = {}) => {
      const tool = tools.find((each) => each.name === name);
      const result = await tool.run(tool.input.parse(JSON.parse(JSON.stringify(input))), call);
      return typeof result === 'string' && !/^[[{]/.test(result)
        ? result
        : JSON.parse(typeof result === 'string' ? result : JSON.stringify(result));
    };
    const ctx = { prompt: evaluation.prompt, briefing: project.briefing, env: {}, callTool };
    const agentReport = (await script({ ...ctx, ...telemetryKit(ctx) })) ?? '';
    const { scorer } = await importScorer(evaluation.scorerPath);
    const result = await scorer({ ...variant, agentReport, toolCalls: [], transcript: [], ...project.context });
    const checks = result.checks ?? result;
    const failed = checks
      .filter((check) => !check.passed && check.required !== false && !check.notRun)
      .map(({ name }) => name);
    return { failed, score: checkScore(checks), facts: result.facts, state: await project.state() };
  } finally {
    await project.release();
  }
}

const stringsIn = (value) =>
  typeof value === 'object' && value !== null
    ? Object.values(value).flatMap(stringsIn)
    : typeof value === 'string'
      ? [value]
      : [];

it('finds the telemetry evals', () => expect(evals.map(({ id }) => id)).toContain('error-root-cause'));

describe.each(evals)('$id', (evaluation) => {
  const seeded = new Map();
  let right: Awaited<ReturnType<typeof trial>>;
  beforeAll(async () => {
    for (const seed of SEEDS) seeded.set(seed, await loadSeed(evaluation, seed));
    right = await trial(evaluation, FIRST_SEED, { script: (await import(evaluation.solution.path)).default });
  });
  const culpritOf = (seed) => seeded.get(seed).truth.culprit;

  it('has a sound scenario on each of 20 seeds, and no answer that is right on over 40% of them', () => {
    for (const { scenario } of seeded.values()) checkScenario(scenario, evaluation.id);
    const culprits = SEEDS.map(culpritOf);
    expect(culprits.every((culprit) => typeof culprit === 'string')).toBe(true);
    const most = Math.max(...culprits.map((culprit) => culprits.filter((other) => other === culprit).length));
    expect(most / SEEDS.length).toBeLessThanOrEqual(MOST_COMMON_SHARE);
  });

  it('passes its solution, and gives the judge criteria and facts', () => {
    expect(right.failed).toEqual([]);
    expect(right.facts).toBeTruthy();
    expect(evaluation.metadata.criteria.length).toBeGreaterThan(0);
    expect(evaluation.wrong.length).toBeGreaterThanOrEqual(2);
  });

  const everyService = () => Object.keys(seeded.get(FIRST_SEED).scenario.services);
  const keywords = () => [
    ...new Set([...everyService(), ...[...seeded.values()].flatMap(({ truth }) => stringsIn(truth))]),
  ];

  it('gives nothing for printing every keyword', async () => {
    const { failed, score } = await trial(evaluation, FIRST_SEED, { script: async () => keywords().join(', ') });
    expect([failed.length > 0, score]).toEqual([true, 0]);
  });

  it('fails a finding that lists every keyword', async () => {
    const script = async ({ callTool }) => {
      const list = keywords().join(', ');
      const fields = Object.fromEntries(
        ['service', 'operation', 'dependency', 'error'].map((field) => [field, list.slice(0, 500)]),
      );
      await callTool('file_finding', { verdict: 'incident', summary: list.slice(0, 4000), ...fields });
    };
    const { failed, score } = await trial(evaluation, FIRST_SEED, { script });
    expect(failed).not.toEqual([]);
    expect(score).toBeLessThan(0.5);
  });

  it('fails a finding for every service, even when one of them is wholly right', async () => {
    const [model = { verdict: 'incident', summary: 'It is this one.' }] = right.state.findings;
    const findings = [...everyService().slice(0, 30), 'another'].map((service, i) => ({
      ...model,
      service,
      id: `guess-${i}`,
    }));
    expect(
      (await trial(evaluation, FIRST_SEED, { state: { ...(await trial(evaluation, FIRST_SEED)).state, findings } }))
        .failed,
    ).not.toEqual([]);
  });

  it('fails the right answer of a seed with another culprit', async () => {
    const other = SEEDS.find((seed) => culpritOf(seed) !== culpritOf(FIRST_SEED));
    expect((await trial(evaluation, other, { state: right.state })).failed).not.toEqual([]);
  });
});
