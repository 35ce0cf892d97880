import { beforeAll, describe, expect, test } from 'vitest';
import { type ArmsRun, callsOf, DONE, PROMPT, runArms, sandbox } from './real-agents-batch.ts';

const SHELL = { calls: [{ shell: 'echo ran-$((6 * 7))' }] };
const DOCS = { type: 'stdio', name: 'my.docs', command: process.execPath, args: ['<root>/server.cjs'] };
const LOOKUP = { calls: [{ server: 'my_docs', tool: 'lookup', input: { word: 'cart' } }] };
const on = (model) => `opencodeAgent({ model: '${model}', reasoningEffort: 'low' })`;

const PROVIDERS = [
  ['anthropic', 'anthropic/claude-sonnet-5', 'claude-sonnet-5', (body) => body.output_config.effort],
  ['openai', 'openai/gpt-5.6', 'gpt-5.6', (body) => body.reasoning.effort],
  ['local', 'local/maker/small:8b', 'maker/small:8b', (body) => body.reasoning_effort],
  ['vercel', 'moonshotai/kimi-k3', 'moonshotai/kimi-k3', (body) => body.reasoning_effort],
];

describe.runIf(sandbox)('OpenCode', () => {
  let run: ArmsRun;
  beforeAll(async () => {
    const agent = on('anthropic/claude-sonnet-5');
    const own = { model: 'anthropic/claude-opus-4-7', agent: { build: { model: 'anthropic/claude-opus-4-7' } } };
    const files = { 'AGENTS.md': 'from-the-notes', 'opencode.json': JSON.stringify(own) };
    const steps = Object.entries(files).map(([path, content]) => ({ op: 'write', path, content }));
    const served = PROVIDERS.map(([name, model]) => [
      name,
      { agent: on(model), mcpServers: [DOCS], turns: [LOOKUP, SHELL] },
    ]);
    run = await runArms({
      ...Object.fromEntries(served),
      skilled: { agent, skills: ['triage'], turns: [{ calls: [{ skill: 'triage' }] }] },
      capped: { agent, workdir: { steps }, maxTurns: 2, turns: [SHELL, SHELL, SHELL] },
      limited: {
        agent,
        builtinTools: ['Read', 'Grep'],
        mcpServers: [DOCS],
        turns: [SHELL, { ...DONE, faults: [{ cut: 'midway' }] }],
      },
    });
  }, 300_000);

  test.each(PROVIDERS)('runs a model of %s with its prompts, effort, server and shell', (name, _, id, effortOf) => {
    const [first] = run.requests(name);
    expect([first.model, first.prompt, effortOf(first.body)]).toEqual([id, PROMPT, 'low']);
    const record = run.records[name];
    expect(callsOf(record)).toMatchObject([
      { name: 'mcp__my.docs__lookup', output: expect.stringContaining('found cart') },
      { name: 'bash', output: expect.stringContaining('ran-42') },
    ]);
    expect(record).toMatchObject({ status: 'passed', stopReason: 'completed', usage: { inputTokens: 300 } });
    expect(record.transcript.filter(({ type }) => type === 'unknown')).toEqual([]);
  });

  test("signs another maker's model with the key of Vercel's gateway", () => {
    expect(run.requests('vercel')[0].headers.authorization).toBe('Bearer made-up-vercel-key');
    expect(run.records.vercel.model).toBe('vercel/moonshotai/kimi-k3');
  });

  test("the twins' first requests differ only by the skill, which is read on demand", () => {
    const openings = run.requests('skilled').flatMap(({ turn, body }) => (turn === 0 ? JSON.stringify(body) : []));
    const [withSkill, without] = [true, false].map((has) => openings.find((text) => text.includes('triage') === has));
    expect(withSkill).toContain('Use for triage questions.');
    expect(withSkill).not.toMatch(/The triage method|customize-opencode/);
    const listing = /<available_skills>.*?<\/available_skills>/;
    expect(withSkill.replace(listing, 'No skills are currently available.')).toBe(without);
    expect(run.records.skilled.skills.loaded).toEqual(['triage']);
    expect(run.records['skilled-no-skills'].skills.loaded).toEqual([]);
  });

  test("stops at the turn cap, and honours a workdir's notes but not its model", () => {
    expect(run.requests('capped').map(({ model }) => model)).toEqual(['claude-sonnet-5', 'claude-sonnet-5']);
    expect(run.requests('capped')[0].system).toContain('from-the-notes');
    expect(run.records.capped).toMatchObject({ status: 'failed', stopReason: 'max_turns' });
  });

  test('keeps to the built-in tool list, and asks again for a cut reply', () => {
    expect(run.requests('limited')[0].tools.toSorted()).toEqual(['grep', 'mcp__my_docs__lookup', 'read']);
    expect(JSON.stringify(run.requests('limited').at(-1).results)).not.toContain('ran-42');
    expect(run.stderr).toContain('Built-in tools in OpenCode: Read → read, Grep → grep.');
    expect(run.records.limited).toMatchObject({ status: 'passed', answer: 'Done.' });
  });
});
