import { beforeAll, describe, expect, test } from 'vitest';
import { type ArmsRun, callsOf, DONE, PROMPT, runArms, sandbox } from './real-agents-batch.ts';

const SHELL = { calls: [{ shell: 'echo ran-$((6 * 7))' }] };
const DOCS = { type: 'stdio', name: 'my.docs', command: process.execPath, args: ['<root>/server.cjs'] };
const LOOKUP = { calls: [{ server: 'my_docs', tool: 'lookup', input: { word: 'cart' } }] };
const SEARCH = { calls: [{ tool: 'tool_search', input: { query: 'lookup' } }] };

const anthropicEffort = (body) => body.output_config?.effort;
const openaiEffort = (body) => body.reasoning?.effort;

/** Codex speaks to a model in one of three ways, by its name: in code, with deferred tools, or with plain ones. */
const CLIS = [
  { factory: 'claudeCodeAgent', model: 'claude-sonnet-5', effortOf: anthropicEffort },
  { factory: 'codexAgent', model: 'gpt-5.6', effortOf: openaiEffort, defers: true },
  { factory: 'codexAgent', model: 'gpt-5.4-mini', effortOf: openaiEffort, defers: true },
  { factory: 'codexAgent', model: 'gpt-unheard-of', effortOf: openaiEffort },
];

/** Fields that only tell one session from another. */
const SESSION_FIELDS = [
  'id',
  'metadata',
  'client_metadata',
  'prompt_cache_key',
  'internal_chat_message_metadata_passthrough',
];
const withoutSession = ({ body }) =>
  JSON.stringify(body, (key, value) => (SESSION_FIELDS.includes(key) && !value?.type ? undefined : value));

/** Claude Code adds a line to a list that it has anyway, and Codex adds a section. */
const CLAUDE_LISTING = '- triage: Use for triage questions.\\n';
const CODEX_LISTING = /,?{"type":"input_text","text":"<skills_instructions>[^"]*<\/skills_instructions>"}/;

describe.runIf(sandbox).each(CLIS)('$factory on $model', ({ factory, model, effortOf, defers = false }) => {
  const isClaude = factory === 'claudeCodeAgent';
  const agentAt = (reasoningEffort) => `${factory}(${JSON.stringify({ model, reasoningEffort })})`;
  const agent = agentAt('high');
  let run: ArmsRun;

  beforeAll(async () => {
    run = await runArms({
      skilled: { agent, skills: ['triage'], turns: [{ calls: [{ skill: 'triage' }] }] },
      served: {
        agent: agentAt('medium'),
        mcpServers: [DOCS],
        turns: [LOOKUP, SHELL, { ...DONE, faults: [{ cut: 'midway' }] }],
      },
      capped: { agent, maxTurns: 2, turns: [SHELL, SHELL, SHELL, SHELL] },
      'no-tools': { agent, builtinTools: [], mcpServers: [DOCS], turns: [LOOKUP, SHELL] },
      searching: { agent, builtinTools: [], mcpServers: [DOCS], turns: defers ? [SEARCH] : [] },
      'some-tools': { agent, builtinTools: ['Bash'], turns: [SHELL] },
    });
  });

  const first = (name) => run.requests(name)[0];
  const resultsOf = (name) =>
    run
      .requests(name)
      .at(-1)
      .results.map(({ text }) => text);
  const offers = (name, tool) => new RegExp(`"name":"${tool}"|### .?${tool}`).test(JSON.stringify(first(name).body));

  test('the prompt, the system prompt, the model and the effort reach the model', () => {
    expect(first('served').prompt).toContain(PROMPT);
    expect(first('served').system).toContain('You are in the arm <served>.');
    expect(new Set(run.all.map((request) => request.model))).toEqual(new Set([model]));
    expect([effortOf(first('served').body), effortOf(first('capped').body)]).toEqual(['medium', 'high']);
  });

  if (!isClaude)
    test('Codex has settings for the model, or the plan says that it has none', () => {
      const isUnknown = model === 'gpt-unheard-of';
      expect(offers('capped', 'apply_patch')).toBe(!isUnknown);
      expect(/fallback metadata/i.test(JSON.stringify(run.records.capped.transcript))).toBe(isUnknown);
      expect(run.stderr.includes(`does not know ${model}, so it runs on fallback settings`)).toBe(isUnknown);
    });

  test("the twins' first requests differ only by the skill", () => {
    const openings = run
      .requests('skilled')
      .filter(({ turn }) => turn === 0)
      .map(withoutSession);
    const [withSkill, without] = [true, false].map((has) => openings.find((text) => text.includes('triage') === has));
    expect(withSkill).toContain('triage: Use for triage questions.');
    expect(withSkill).not.toContain('The triage method.');
    expect(JSON.parse(withSkill.replace(isClaude ? CLAUDE_LISTING : CODEX_LISTING, ''))).toEqual(JSON.parse(without));
  });

  test('a skill is read on demand, and recorded as loaded', () => {
    expect(
      run.requests('skilled').filter(({ body }) => JSON.stringify(body).includes('The triage method.')),
    ).toHaveLength(1);
    expect(run.records.skilled.skills).toEqual({ available: ['triage'], loaded: ['triage'], selfInstalled: [] });
    expect(run.records['skilled-no-skills'].skills).toEqual({ available: [], loaded: [], selfInstalled: [] });
  });

  test('MCP and shell calls are made and recorded once, and a cut reply is asked for again', () => {
    expect(resultsOf('served')).toEqual([expect.stringContaining('found cart'), expect.stringContaining('ran-42')]);
    const { served } = run.records;
    expect(callsOf(served)).toMatchObject([
      { name: 'mcp__my.docs__lookup', input: { word: 'cart' }, output: expect.stringContaining('found cart') },
      { name: isClaude ? 'Bash' : 'shell', output: expect.stringContaining('ran-42') },
    ]);
    expect(served).toMatchObject({ status: 'passed', stopReason: 'completed', answer: 'Done.' });
    expect(served.transcript.filter(({ type }) => type === 'unknown')).toEqual([]);
  });

  test("an MCP tool's description reaches the model, at the start or when it searches", () => {
    const described = run.requests('searching').map(({ body }) => JSON.stringify(body).includes('Looks a word up.'));
    expect(described).toEqual(defers ? [false, true] : [true]);
    expect(run.records.searching).toMatchObject({ status: 'passed', score: 1 });
  });

  test('the turn cap ends the run, which is then scored', () => {
    expect(run.requests('capped')).toHaveLength(2);
    expect(run.records.capped).toMatchObject({ status: 'failed', stopReason: 'max_turns' });
  });

  test('the built-in tool list decides what is offered and what runs, and spares MCP tools', () => {
    const [shell, other] = isClaude ? ['Bash', 'Edit'] : ['exec_command', 'view_image'];
    const offered = (name) => [shell, other].filter((tool) => offers(name, tool));
    expect(['capped', 'some-tools', 'no-tools'].map(offered)).toEqual([[shell, other], [shell], []]);
    expect(
      ['some-tools', 'no-tools'].filter((name) => offers(name, 'apply_patch') || offers(name, 'spawn_agent')),
    ).toEqual([]);
    expect(resultsOf('some-tools')).toEqual([expect.stringContaining('ran-42')]);
    expect(resultsOf('no-tools')).toEqual([
      expect.stringContaining('found cart'),
      expect.not.stringContaining('ran-42'),
    ]);
    if (!isClaude) expect(run.stderr).toContain('Bash → shell');
  });
});
