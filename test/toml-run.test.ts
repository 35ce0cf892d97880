import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { startModelServer } from '#testing';
import { datadogReceiver, KEYS } from '../packages/reports/test/datadog-receiver.ts';
import { repoRoot } from './support/drillbench.ts';
import { freePort } from './support/free-port.ts';
import { has } from './support/needs.ts';
import { smallRoot, statuses } from './support/small-root.ts';

const server = `${repoRoot}packages/gateway/test/fixtures/mcp-server.mjs`;

const experiment = (port, { ref = 'main', program = server, judge = 'anthropic/claude-sonnet-4-6' } = {}) => `
project = "notes"
models = ["anthropic/claude-sonnet-4-6", "openai/gpt-5.5"]
judge_model = "${judge}"

[skills]
notes = "./skills/notes"

[mcp_servers.lookup]
url = "http://127.0.0.1:${port}/mcp"
headers = { source = "evals" }
tool_names = ["look"]
command = ${JSON.stringify(process.execPath)}
args = [${JSON.stringify(program)}, "http", "${port}"]

[scenarios.checkout]
skills = ["notes"]
mcp_servers = ["lookup"]
workdir = { repo = "self", ref = "${ref}", steps = [{ op = "write", path = "added.txt", content = "staged" }] }

[tasks.read]
prompt = "What do the notes say?"
criteria = ["It quotes the notes", "It is brief"]
`;

function repository(toml) {
  const root = smallRoot({
    'experiment.toml': toml,
    'notes.txt': 'committed\n',
    'skills/notes/SKILL.md': '---\nname: notes\ndescription: Reads notes.\n---\nRead them.',
  });
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=t', '-c', 'user.email=t@example.com', ...args], { cwd: root.path });
  git('init', '-qb', 'main');
  git('add', '.');
  git('commit', '-qm', 'Start');
  return root;
}

describe.runIf(has('bubblewrap'))('an airedale file', () => {
  it('runs in both CLIs, with an auto-started server, a workdir, a credentials helper and a judge', async () => {
    await using model = await startModelServer({
      script: ({ turn, results }) =>
        [
          { calls: [{ server: 'lookup', tool: 'look' }] },
          { calls: [{ shell: 'cat notes.txt added.txt; test -e experiment.toml || echo " and no answers"' }] },
        ][turn] ?? { text: results[1].text },
      judge: ({ prompt }) => ({ json: { reason: 'Read.', score: prompt.includes('It is brief') ? 0.7 : 1 } }),
    });
    const port = await freePort();
    using root = repository(experiment(port));
    const provider = (name, url) =>
      `[providers.${name}]\nbase_url = "${url}"\ncredentials_helper = "echo token-from-helper"\n`;
    root.write({
      'gateway.toml':
        provider('anthropic', model.env.ANTHROPIC_BASE_URL) + provider('openai', model.env.OPENAI_BASE_URL),
    });

    const run = await root.eval([
      'experiment.toml',
      '--gateway-config',
      'gateway.toml',
      '--jobs',
      '2',
      '--no-progress',
    ]);
    expect(statuses(run)).toEqual(['checkout/claude-sonnet-4-6 passed', 'checkout/gpt-5.5 passed']);
    expect(run.stderr).toContain('DD_API_KEY');
    for (const { id, score, answer } of run.json.trials) {
      expect([score, answer]).toEqual([0.85, expect.stringContaining('committed\nstaged and no answers')]);
      const { toolCalls, trace } = root.stored(`${id}.json`);
      expect(JSON.parse(toolCalls[0].output).headers).toMatchObject({
        source: 'evals',
        traceparent: expect.stringContaining(trace.traceId),
      });
    }
    expect(new Set(model.requests.map(({ headers }) => headers.authorization))).toEqual(
      new Set(['Bearer token-from-helper']),
    );
    await expect(fetch(`http://127.0.0.1:${port}/mcp`)).rejects.toThrow();
    expect(run.exitCode).toBe(0);
  });

  it('goes to Datadog by default, under the ids that its MCP servers were given', async () => {
    const calls = ['remote', 'piped'].map((name) => ({ calls: [{ server: name, tool: 'look' }] }));
    await using model = await startModelServer({
      script: [...calls, { text: 'Looked.' }],
      judge: () => ({ json: { reason: 'Read.', score: 1 } }),
    });
    using datadog = await datadogReceiver();
    const port = await freePort();
    const launch = (...args) =>
      `command = ${JSON.stringify(process.execPath)}\nargs = ${JSON.stringify([server, ...args])}`;
    using root = smallRoot({
      'experiment.toml': `
project = "notes"
models = ["anthropic/claude-sonnet-4-6"]
judge_model = "anthropic/claude-sonnet-4-6"

[mcp_servers.remote]
url = "http://127.0.0.1:${port}/mcp"
${launch('http', String(port))}

[mcp_servers.piped]
${launch('stdio')}

[scenarios.both]
mcp_servers = ["remote", "piped"]

[tasks.look]
prompt = "Look twice."
criteria = ["It looked"]
`,
    });

    const run = await root.eval(['experiment.toml'], { env: { ...model.env, ...datadog.env } });
    expect([run.exitCode, statuses(run)]).toEqual([0, [expect.stringMatching(/ passed$/)]]);
    const [[id, experiment]] = datadog.experiments;
    expect(experiment).toMatchObject({ name: 'both|anthropic-claude-sonnet-4-6|look', status: 'completed' });
    expect(run.stderr).toContain(`https://app.datadoghq.com/llm/experiments/${id}`);
    expect(datadog.metrics).toContainEqual(expect.objectContaining({ label: 'rubric_score', score_value: 1 }));
    const spans = (kind) => datadog.spans.filter(({ meta }) => meta.span.kind === kind);
    expect(spans('experiment')[0].metrics.input_tokens).toBeGreaterThan(0);
    expect(spans('tool').map(({ name }) => name)).toEqual(['mcp__remote__look', 'mcp__piped__look']);

    const { toolCalls } = root.stored(`${run.json.trials[0].id}.json`);
    const [remote, piped] = toolCalls.map(({ output }) => JSON.parse(output));
    for (const [i, seen] of [remote.headers, piped.meta].entries()) {
      const { trace_id, span_id, tags } = spans('tool')[i];
      expect(seen).toMatchObject({
        traceparent: `00-${trace_id}-${BigInt(span_id).toString(16).padStart(16, '0')}-01`,
        'x-datadog-trace-id': String(BigInt(`0x${trace_id.slice(16)}`)),
        'x-datadog-parent-id': span_id,
      });
      expect(seen['x-datadog-tags'].split(',')).toEqual(
        expect.arrayContaining([
          `_dd.p.tid=${trace_id.slice(0, 16)}`,
          `_dd.p.llmobs_trace_id=${BigInt(`0x${trace_id}`)}`,
          `_dd.p.llmobs_parent_id=${span_id}`,
          '_dd.p.llmobs_ml_app=notes',
        ]),
      );
      const baggage = Object.fromEntries(seen.baggage.split(',').map((member) => member.split('=')));
      expect(baggage['_ml_obs.experiment_id']).toBe(id);
      expect(tags).toContain(`run_id:${baggage['_ml_obs.experiment_run_id']}`);
    }
    expect(JSON.stringify([run.stdout, run.stderr, toolCalls])).not.toContain(KEYS.DD_API_KEY);

    const again = await root.json(['export-results', '--to', 'datadog'], { env: datadog.env });
    expect([again.json.sent, datadog.experiments.size]).toEqual([[{ to: 'datadog', trials: 0 }], 1]);
  });

  it.each([
    [{ ref: 'v9' }, /experiment.toml: scenarios.checkout.*v9/],
    [{ program: 'missing.mjs' }, /experiment.toml: mcp_servers.lookup/],
    [{ judge: 'gemini/x' }, /experiment.toml: judge_model: unknown model provider/],
  ])('is refused with %j before any model is called', async (fault, message) => {
    await using model = await startModelServer({ script: [] });
    using root = repository(experiment(await freePort(), fault));
    const { exitCode, stderr } = await root.eval(['experiment.toml'], { env: model.env });
    expect(stderr).toMatch(message);
    expect([exitCode, model.requests]).toEqual([2, []]);
  });
});

describe('the plan of an airedale file', () => {
  const plan = async (models, scenario, prepare = () => {}) => {
    using root = repository(
      `project = "p"\nmodels = ${JSON.stringify(models)}\n[tasks.t]\nprompt = "Go."\ncriteria = ["It went"]\n[scenarios.s]\n${scenario}`,
    );
    prepare(root);
    return await root.run(['eval', 'experiment.toml', '--dry-run']);
  };
  const restoring = (from) =>
    `workdir = { repo = "self", steps = [{ op = "restore", from = "${from}", paths = ["*"] }] }`;
  const tag = (root) => execFileSync('git', ['tag', 'v1.0.1'], { cwd: root.path });

  it.each([
    ['workdir = { repo = "self", ref = "mian" }', undefined, 'workdir.ref is "mian"', 'did you mean main?'],
    [restoring('mian'), undefined, 'workdir.steps[0].from is "mian"', 'did you mean main?'],
    [restoring('v1.0.0'), tag, 'workdir.steps[0].from is "v1.0.0"', 'did you mean v1.0.1?'],
  ])('is refused for the git ref in %s', async (scenario, prepare, key, remedy) => {
    const { exitCode, stderr } = await plan(['openai/gpt-5.5'], scenario, prepare);
    expect([exitCode, stderr]).toEqual([2, expect.stringContaining(`experiment.toml: scenarios.s: ${key}`)]);
    expect(stderr).toContain(remedy);
  });

  it('can be seen before the repository has its first tag', async () => {
    const { exitCode, stderr } = await plan(['openai/gpt-5.5'], restoring('v1.0.0'));
    expect([exitCode, stderr]).toEqual([0, expect.stringContaining('a run will stop here')]);
  });

  it('can be seen, but not run, before the file is in a repository', async () => {
    await using model = await startModelServer({ script: [] });
    using root = repository(experiment(await freePort()));
    rmSync(join(root.path, '.git'), { recursive: true });
    const planned = await root.eval(['experiment.toml', '--dry-run']);
    expect([planned.exitCode, planned.stderr]).toEqual([0, expect.stringContaining('in no git repository yet')]);
    const run = await root.eval(['experiment.toml'], { env: model.env });
    expect([run.exitCode, run.json.errors]).toEqual([
      2,
      [expect.stringContaining('keep this file in a git repository')],
    ]);
  });

  it('gives an effort to the models that reason, and is refused when none does', async () => {
    const mixed = await plan(['openai/gpt-5.5', 'openai/gpt-4.1'], 'effort = "low"');
    expect(mixed.stdout).toMatch(/codex openai\/gpt-5.5 low .*\n.*codex openai\/gpt-4.1 +- /);
    expect(mixed.stderr).toContain('s/gpt-4.1: gpt-4.1 does not reason, so it runs without the effort hint "low".');
    const { exitCode, stderr } = await plan(['openai/gpt-4.1'], 'effort = "low"');
    expect([exitCode, stderr]).toEqual([2, expect.stringContaining('experiment.toml: scenarios.s: effort is "low"')]);
  });
});
