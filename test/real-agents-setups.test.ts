import { homedir } from 'node:os';
import { beforeAll, describe, expect, test } from 'vitest';
import { cacheDir } from '#core';
import { CATALOGUED, EARLIER } from '../packages/agents/src/codex/catalogue.ts';
import { type ArmsRun, callsOf, PROMPT, runArms, sandbox, skillFile } from './real-agents-batch.ts';
import { tempDir } from './support/temp-dir.ts';

const CLAUDE = `claudeCodeAgent({ model: 'claude-sonnet-5', reasoningEffort: 'high' })`;
const CODEX = `codexAgent({ model: 'gpt-5.5', reasoningEffort: 'high' })`;
const DOCS = { type: 'stdio', name: 'docs', command: process.execPath, args: ['<root>/server.cjs'] };
const lookup = (server) => ({ calls: [{ server, tool: 'lookup', input: { word: 'cart' } }] });
const hook = (text) => ({ SessionStart: [{ hooks: [{ type: 'command', command: `echo ${text}` }] }] });
const write = (files) => Object.entries(files).map(([path, content]) => ({ op: 'write', path, content }));
const sent = (request) => JSON.stringify(request.body);

describe.runIf(sandbox)('Claude Code', () => {
  let run: ArmsRun;
  beforeAll(async () => {
    const server = { command: 'node', args: [`\${CLAUDE_PLUGIN_ROOT}/server.cjs`] };
    const files = {
      'plugin/.claude-plugin/plugin.json': '{"name": "helper"}',
      'plugin/skills/paging/SKILL.md': skillFile('paging'),
      'plugin/hooks/hooks.json': JSON.stringify({ hooks: hook('from-the-plugin') }),
      'plugin/.mcp.json': JSON.stringify({ mcpServers: { own: server } }),
    };
    const subagent = { tool: 'Agent', input: { description: 'Look', prompt: 'Look around.', model: 'haiku' } };
    const plugins = [{ name: 'helper', dir: '../plugin' }];
    run = await runArms(
      {
        plugged: {
          agent: CLAUDE,
          plugins,
          turns: [{ calls: [{ skill: 'helper:paging' }] }, lookup('plugin_helper_own')],
        },
        delegating: { agent: CLAUDE, turns: [{ calls: [subagent] }] },
        older: { agent: `claudeCodeAgent({ model: 'claude-opus-4-1', reasoningEffort: 'low' })` },
      },
      { files },
    );
  });

  test("gets a plugin's hook, skill and MCP server", () => {
    const last = run.requests('plugged').at(-1);
    for (const text of ['from-the-plugin', 'The paging method.', 'found cart']) expect(sent(last)).toContain(text);
    expect(sent(run.requests('delegating')[0])).not.toMatch(/from-the-plugin|paging/);
    expect(run.records.plugged.status).toBe('passed');
  });

  test("runs a subagent on the trial's model", () => {
    expect(run.all.find(({ prompt }) => prompt.includes('Look around.')).model).toBe('claude-sonnet-5');
    expect(run.records.delegating.status).toBe('passed');
  });

  test('keeps an older model, and gives it a thinking budget for its effort', () => {
    expect(run.requests('older')[0].body).toMatchObject({
      model: 'claude-opus-4-1',
      thinking: { budget_tokens: 4000 },
    });
  });
});

// A plain process can see the operator's home folder, so it is the harder case.
describe.runIf(sandbox).each([sandbox, 'none'])("a workdir's own config, with the sandbox %s,", (kind) => {
  let run: ArmsRun;
  beforeAll(async () => {
    using home = tempDir({
      '.claude/CLAUDE.md': 'from-the-operator',
      '.codex/AGENTS.md': 'from-the-operator',
      '.agents/skills/from-the-operator/SKILL.md': skillFile('from-the-operator'),
    });
    const steps = [
      { op: 'write', path: 'server.cjs', source: '../server.cjs' },
      ...write({
        'CLAUDE.md': 'from-the-notes',
        'AGENTS.md': 'from-the-notes',
        '.mcp.json': JSON.stringify({
          mcpServers: { own: { command: 'node', args: ['server.cjs'] }, docs: { command: 'false' } },
        }),
        '.claude/settings.json': JSON.stringify({
          hooks: hook('from-the-settings'),
          model: 'claude-opus-4-7',
          env: { CLAUDE_CODE_EFFORT_LEVEL: 'low', ANTHROPIC_BASE_URL: 'http://127.0.0.1:1' },
        }),
        '.codex/config.toml': `developer_instructions = "from-the-settings"
          model = "gpt-5.6"
          model_reasoning_effort = "low"
          model_verbosity = "high"
          a_key_of_another_version = true
          [mcp_servers.docs]
          command = "false"`,
      }),
    ];
    const arm = { workdir: { steps }, mcpServers: [DOCS], turns: [lookup('own'), lookup('docs')] };
    const env = {
      HOME: home.path,
      CLAUDE_CONFIG_DIR: `${home.path}/.claude`,
      CODEX_HOME: `${home.path}/.codex`,
      DRILLBENCH_CACHE_DIR: cacheDir(),
      npm_config_userconfig: process.env.npm_config_userconfig ?? `${homedir()}/.npmrc`,
    };
    run = await runArms({ claude: { agent: CLAUDE, ...arm }, codex: { agent: CODEX, ...arm } }, { env, kind });
  });

  test.each(['claude', 'codex'])(
    "is honoured by %s, loses to the experiment, and the operator's is not read",
    (name) => {
      expect(run.records[name]).toMatchObject({ status: 'passed' });
      const [request] = run.requests(name);
      expect(sent(request)).toContain('from-the-notes');
      expect(sent(request)).toContain('from-the-settings');
      expect(sent(request)).not.toContain('from-the-operator');
      expect((request.body.output_config ?? request.body.reasoning).effort).toBe('high');
      if (name === 'codex') expect(request.body.text.verbosity).toBe('high');
      const [own, docs] = callsOf(run.records[name]).map(({ output }) => output);
      expect(own).toMatch(/^found cart in .*workspace$/);
      expect(docs).toBe(`found cart in ${process.cwd()}`);
    },
  );
});

describe.runIf(sandbox)('the AI SDK agent', () => {
  const MODELS = [
    ['anthropic', 'claude-sonnet-5', (body) => body.output_config.effort],
    // The effort, and no request for a summary beside it.
    ['openai', 'gpt-5.6', (body) => Object.values(body.reasoning).join()],
    ['local', 'maker/small:8b', (body) => body.reasoning_effort],
  ];
  const reference = { calls: [{ tool: 'load_skill', input: { name: 'triage', file: 'references/more.md' } }] };
  let run: ArmsRun;
  beforeAll(async () => {
    const turns = [{ calls: [{ skill: 'triage' }] }, reference, lookup('docs')];
    const arm = (model) => ({
      agent: `aiSdkAgent({ model: '${model}', reasoningEffort: 'low' })`,
      mcpServers: [DOCS],
      turns,
    });
    const arms = MODELS.map(([provider, id]) => [provider, { ...arm(`${provider}/${id}`), skills: ['triage'] }]);
    const faults = [{ cut: 'midway' }, { event: 'server_error', midway: true }];
    // The server counts attempts by model and messages, so these arms need model names of their own.
    const cut = MODELS.map(([provider, id]) => [
      `cut-${provider}`,
      { ...arm(`${provider}/${id}-b`), turns: [{ ...lookup('docs'), faults }] },
    ]);
    run = await runArms({ ...Object.fromEntries([...arms, ...cut]), capped: { ...arm('local/small'), maxTurns: 2 } });
  });

  test.each(MODELS)('runs %s/%s with MCP tools and load_skill, and its twin without', (provider, id, effortOf) => {
    const openings = run.requests(provider).filter(({ turn }) => turn === 0);
    expect(openings.map(({ tools }) => tools.join()).sort()).toEqual([
      'mcp__docs__lookup',
      'mcp__docs__lookup,load_skill',
    ]);
    expect(openings.map(({ model, prompt, body }) => [model, prompt, effortOf(body)])).toEqual(
      Array(2).fill([id, PROMPT, 'low']),
    );
    const record = run.records[provider];
    expect(callsOf(record).map(({ output }) => output)).toEqual([
      skillFile('triage'),
      'More on triage.',
      expect.stringContaining('found cart'),
    ]);
    expect(record).toMatchObject({
      status: 'passed',
      skills: { loaded: ['triage'] },
      usage: { inputTokens: 400, outputTokens: 80 },
    });
    expect(run.records[`${provider}-no-skills`]).toMatchObject({ status: 'passed', skills: { loaded: [] } });
  });

  test.each(MODELS)('asks %s again for a reply that is cut, and makes its call once', (provider) => {
    const record = run.records[`cut-${provider}`];
    expect(record).toMatchObject({ status: 'passed', retries: [], toolUse: { calls: 1 } });
    expect(run.requests(`cut-${provider}`).map(({ turn }) => turn)).toEqual([0, 0, 0, 1]);
  });

  test('stops at the turn cap', () => {
    expect(run.requests('capped')).toHaveLength(2);
    expect(run.records.capped.stopReason).toBe('max_turns');
  });
});

describe.runIf(sandbox)('a command and a script', () => {
  const OWN_AGENT = `
    import { readFileSync } from 'node:fs';
    const { env } = process;
    const post = async (url, body, headers) =>
      (await fetch(url, { method: 'POST', body: JSON.stringify(body), headers: { 'content-type': 'application/json', ...headers } })).json();
    const { url } = JSON.parse(readFileSync(env.DRILLBENCH_MCP_CONFIG)).mcpServers.docs;
    await post(url, { jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name: 'lookup', arguments: { word: 'cart' } } });
    const system = [env.DRILLBENCH_SYSTEM_PROMPT_FILE, env.DRILLBENCH_SKILLS_DIR + '/triage/SKILL.md'].map((path) => readFileSync(path)).join();
    const messages = [{ role: 'user', content: readFileSync(0, 'utf8') }];
    const reply = await post(env.ANTHROPIC_BASE_URL + '/v1/messages', { model: 'claude-sonnet-5', max_tokens: 9, system, messages }, { 'x-api-key': env.ANTHROPIC_API_KEY });
    console.log(reply.content[0].text);`;
  const LIST_MODELS = `for cli in codex codex-${EARLIER.version}; do
    $cli debug models --bundled </dev/null | node -p 'JSON.parse(fs.readFileSync(0)).models.map(({ slug }) => slug).join()'
  done`;
  const script = (pick) => `scriptedAgent({ name: 'script', pick: (evaluation) => evaluation.${pick} ?? null })`;
  let run: ArmsRun;
  beforeAll(async () => {
    const tool = `bench.npmTool({ package: 'semver', version: '7.7.2', commands: { semver: 'bin/semver.js' } })`;
    const files = {
      'evals/say/local/agent.mjs': OWN_AGENT,
      'evals/say/SOLUTION.ts': `export default async (ctx) => {
        setInterval(() => {}, 1000);
        return (await ctx.callTool('lookup', { word: ctx.briefing })).includes('<solves>') ? 'Done.' : 'Lost.';
      };`,
      'evals/say/wrong/1-throws.ts': `export default async (ctx) => ctx.callTool('absent');`,
    };
    run = await runArms(
      {
        own: { agent: `commandAgent('node agent.mjs')`, mcpServers: [DOCS], skills: ['triage'] },
        brought: { agent: `commandAgent('semver --increment 1.2.3', { name: 'semver', tools: [${tool}] })` },
        catalogues: {
          agent: `commandAgent(${JSON.stringify(LIST_MODELS)}, { tools: bench.codexAgent({ model: 'gpt-5.4-mini' }).tools })`,
        },
        solves: { agent: script('solution'), mcpServers: [DOCS] },
        throws: { agent: script('wrong[0]'), mcpServers: [DOCS] },
        lacks: { agent: script('alternatives[0]') },
      },
      { files },
    );
  });

  test('a command gets the prompt, briefing, skills, servers and a model, and its calls are recorded', () => {
    expect(run.requests('own')).toMatchObject([
      { prompt: PROMPT, system: expect.stringContaining('The triage method.') },
    ]);
    expect(run.records.own).toMatchObject({ status: 'passed', usage: { inputTokens: 100 } });
    expect(callsOf(run.records.own)).toMatchObject([{ name: 'mcp__docs__lookup' }]);
    expect(run.records.own.skills).toEqual({ available: ['triage'], loaded: ['triage'], selfInstalled: [] });
  });

  test('an experiment can bring a CLI from npm', () => {
    expect(run.records.brought.answer).toBe('1.2.4');
  });

  test('the models that we take Codex to know are those of its catalogues', () => {
    const [pinned, earlier] = run.records.catalogues.answer.split('\n').map((line) => line.split(','));
    expect(pinned.toSorted()).toEqual(CATALOGUED.toSorted());
    expect(earlier.filter((slug) => !pinned.includes(slug)).toSorted()).toEqual(EARLIER.models.toSorted());
  });

  test('a script answers and ends, crashes with its error, or is skipped when there is none', () => {
    expect(run.records.solves).toMatchObject({ status: 'passed', stopReason: 'completed' });
    expect(run.records.throws).toMatchObject({ status: 'failed', stopReason: 'crashed' });
    expect(run.records.throws.stderr).toContain('no MCP server has a tool "absent"; there are: lookup');
    expect(run.records.lacks.status).toBe('skipped');
  });
});
