import { cpSync, readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { drillbenchJson, repoRoot } from '../../../test/support/drillbench.ts';
import { has } from '../../../test/support/needs.ts';
import { tempDir } from '../../../test/support/temp-dir.ts';
import { openProject } from './support.ts';

const EVALS = readdirSync(`${repoRoot}evals`).filter((id) => /^(benchmark|regression)-(?!outpost)/.test(id));

/** Runs one script of each eval on a hosted project, for which an embedded one stands in. */
async function runHosted(pick) {
  await using service = await openProject();
  const account = {
    apiKey: service.env.HOOKDECK_API_KEY,
    baseUrl: service.env.HOOKDECK_API_URL,
    ingestUrl: `${service.origin}/ingest`,
    websocketUrl: service.origin.replace('http', 'ws'),
    requestsPerMinute: 100_000,
  };
  using root = tempDir({
    'experiments/hosted.ts': `import { scriptedAgent } from 'drillbench';
      import { FixedProjectSource, hookdeckRuntime } from 'drillbench/webhooks';
      const runtime = hookdeckRuntime({ projects: new FixedProjectSource(${JSON.stringify(account)}) });
      export default { runtime, agent: scriptedAgent({ name: 'script', pick: (evaluation) => evaluation.${pick} }) };`,
  });
  for (const id of EVALS) cpSync(`${repoRoot}evals/${id}`, `${root.path}/evals/${id}`, { recursive: true });
  const flags = ['--experiment', 'hosted', '--sandbox', 'bubblewrap', '--concurrency', '1', '--no-judge'];
  const { json, stderr } = await drillbenchJson(['eval', ...flags], { cwd: root.path });
  expect(json.trials, stderr).toHaveLength(17);
  return { trials: json.trials, stderr };
}

describe.runIf(has('bubblewrap'))('the event-gateway evals on a hosted project', { timeout: 600_000 }, () => {
  it('pass their solutions, and record checks that need the clock or a receiver as not run', async () => {
    const { trials, stderr } = await runHosted('solution');
    expect(
      trials.filter(({ score }) => score !== 1),
      stderr,
    ).toEqual([]);
    const notRun = trials.flatMap(({ checks }) => checks).filter((check) => check.notRun);
    expect(notRun.map(({ name }) => name)).toContain('the worker never holds more jobs than it has slots');
  });

  it('still fail the hasty answer', async () => {
    const { trials, stderr } = await runHosted('wrong[0]');
    expect(
      trials.filter(({ status }) => status !== 'failed'),
      stderr,
    ).toEqual([]);
  });
});
