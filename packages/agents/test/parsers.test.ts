import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { aiSdkAgent, claudeCodeAgent, codexAgent, commandAgent, opencodeAgent, scriptedAgent } from '#agents';
import { transcriptPartSchema } from '#core';

const claude = claudeCodeAgent({ model: 'claude-sonnet-5' });
const codex = codexAgent({ model: 'gpt-5.6' });
const aiSdk = aiSdkAgent({ model: 'local/small' });
const scripted = scriptedAgent({ name: 'script', pick: () => null });

function parse(agent, events, ending = {}) {
  const lines = events.map((event, at) => ({ text: typeof event === 'string' ? event : JSON.stringify(event), at }));
  return agent.parse({ lines, stderr: '', exitCode: 0, ...ending });
}

const init = { type: 'system', subtype: 'init', mcp_servers: [{ name: 'docs', status: 'connected' }] };
const says = (type, block, more) => ({ type, message: { content: [block] }, ...more });
const item = (stage, fields) => ({ type: `item.${stage}`, item: fields });
const lookup = { id: '2', type: 'mcp_tool_call', server: 'docs', tool: 'lookup', arguments: { q: 'x' } };

/** One run, in which the model thinks, has a tool call fail and answers, as each agent prints it. */
const RUNS = [
  {
    agent: claude,
    events: [
      init,
      says('assistant', { type: 'thinking', thinking: 'Hm.' }),
      says('assistant', { type: 'tool_use', id: 'a', name: 'mcp__docs__lookup', input: { q: 'x' } }),
      says('user', { type: 'tool_result', tool_use_id: 'a', content: [{ type: 'text', text: 'no' }], is_error: true }),
      says('assistant', { type: 'text', text: 'Done.' }),
      { type: 'result', subtype: 'success', is_error: false, terminal_reason: 'completed', result: 'Done.' },
    ],
  },
  {
    agent: codex,
    events: [
      { type: 'turn.started' },
      item('completed', { id: '1', type: 'reasoning', text: 'Hm.' }),
      item('started', { ...lookup, status: 'in_progress', result: null, error: null }),
      item('completed', { ...lookup, status: 'failed', result: { content: [{ type: 'text', text: 'no' }] } }),
      item('completed', { id: '3', type: 'agent_message', text: 'Done.' }),
      { type: 'turn.completed' },
    ],
  },
  {
    agent: aiSdk,
    events: [
      { type: 'began' },
      { type: 'reasoning', text: 'Hm.' },
      { type: 'call', id: 'a', name: 'mcp__docs__lookup', input: { q: 'x' } },
      { type: 'error', id: 'a', text: 'no' },
      { type: 'text', text: 'Done.' },
      { type: 'ended', stop: 'completed', answer: 'Done.' },
    ],
  },
  {
    agent: opencodeAgent({ model: 'local/small' }),
    events: [
      { type: 'step_start' },
      { type: 'reasoning', part: { text: 'Hm.' } },
      { type: 'step_finish', part: { reason: 'tool-calls' } },
      {
        type: 'tool_use',
        part: { tool: 'mcp__docs__lookup', state: { input: { q: 'x' }, error: 'no', time: { start: 70, end: 71 } } },
      },
      { type: 'text', part: { text: 'Done.' } },
      { type: 'step_finish', part: { reason: 'stop' } },
    ],
  },
].map((run) => ({ ...run, name: run.agent.name }));

describe.each(RUNS)('$name', ({ agent, events }) => {
  test('yields the one transcript shape', () => {
    expect(parse(agent, events)).toEqual({
      answer: 'Done.',
      stop: 'completed',
      skillsLoaded: [],
      skillsFetched: [],
      transcript: [
        { type: 'reasoning', content: 'Hm.', at: 1 },
        { type: 'tool_call', name: 'mcp__docs__lookup', input: { q: 'x' }, error: 'no', at: 2, endedAt: 3 },
        { type: 'message', role: 'assistant', content: 'Done.', at: 4 },
      ],
    });
  });

  test('keeps what it does not know', () => {
    const deep = events
      .map((event) => JSON.stringify(event))
      .find((line) => line.includes('"x"'))
      .replace('"x"', `${'['.repeat(50_000)}${']'.repeat(50_000)}`);
    const odd = ['{"type":"new_event"}', 'plain text', '{"type":"assistant"', 'null', deep];
    const { transcript, stop } = parse(agent, [...events, ...odd]);
    expect(transcript.filter(({ type }) => type === 'unknown').map(({ raw }) => raw)).toEqual(odd);
    expect(stop).toBe('completed');
  });

  test('is at fault when it cannot start, and is scored when it dies later or is ended', () => {
    expect(parse(agent, [], { exitCode: 1, stderr: 'bad flag' }).fault).toMatch(/before it began: bad flag/);
    const died = parse(agent, events.slice(0, -1), { exitCode: 137 });
    expect([died.stop, died.answer, died.fault]).toEqual(['crashed', 'Done.', undefined]);
    expect(parse(agent, [], { exitCode: null }).fault).toBeUndefined();
  });
});

describe('endings', () => {
  const apiError = (result) => ({
    type: 'result',
    subtype: 'success',
    is_error: true,
    terminal_reason: 'api_error',
    result,
  });
  const turnFailed = (message) => ({ type: 'turn.failed', error: { message } });

  test('a failed model call is a fault, unless the agent filled its context', () => {
    expect(parse(claude, [init, apiError('API Error: 500')])).toMatchObject({
      answer: '',
      fault: expect.stringContaining('500'),
    });
    expect(parse(codex, [turnFailed('status 500')]).fault).toContain('500');
    expect(parse(claude, [init, apiError('Prompt is too long')]).fault).toBeUndefined();
    expect(parse(codex, [turnFailed("Codex ran out of room in the model's context window.")]).fault).toBeUndefined();
  });

  test('a server or plugin that Claude Code ran without is a fault', () => {
    const ran = (start) => parse(claude, [{ ...init, ...start }, ...RUNS[0].events.slice(1)]).fault;
    expect(ran({ mcp_servers: [{ name: 'docs', status: 'failed' }] })).toContain('"docs"');
    expect(ran({ plugin_errors: [{ message: 'invalid manifest' }] })).toBe('invalid manifest');
  });

  test("a subagent's words are not the answer", () => {
    const aside = says('assistant', { type: 'text', text: 'Aside.' }, { parent_tool_use_id: 'a' });
    expect(parse(claude, [...RUNS[0].events.slice(0, -1), aside], { exitCode: null }).answer).toBe('Done.');
  });

  test('a command that does not exist is a fault, and one that fails is not', () => {
    const missing = { exitCode: 127, stderr: 'bash: line 1: mine: command not found\n' };
    expect(parse(commandAgent('mine --go'), [], missing).fault).toContain('mine is not in the sandbox');
    expect(parse(commandAgent('cat; mine'), [], missing).fault).toBeUndefined();
  });
});

/** The value with one member, at any depth, replaced. */
function damaged(value, route, replacement) {
  const keys = typeof value === 'object' && value !== null ? Object.keys(value) : [];
  if (route.length === 0 || keys.length === 0) return replacement;
  const key = keys[route[0] % keys.length];
  return Object.assign(structuredClone(value), { [key]: damaged(value[key], route.slice(1), replacement) });
}

test.each([...RUNS, { name: 'a script', agent: scripted, events: [{ type: 'answer', text: 'Done.' }] }])(
  'no damage to what $name prints breaks its parser or the record',
  async ({ agent, events }) => {
    const real = fc.constantFrom(...events);
    const replacement = fc.oneof(fc.jsonValue(), fc.constantFrom(undefined, '__proto__', 'constructor', '1', '2', 'a'));
    const line = fc.oneof(
      real,
      fc.string({ unit: 'binary' }),
      fc.tuple(real, fc.nat(200)).map(([event, end]) => JSON.stringify(event).slice(0, end)),
      {
        weight: 4,
        arbitrary: fc
          .tuple(real, fc.array(fc.nat(), { minLength: 1, maxLength: 5 }), replacement)
          .map((args) => damaged(...args)),
      },
    );
    const holds = (lines, exitCode) => {
      const report = parse(agent, lines, { exitCode });
      expect(report.answer).toBeTypeOf('string');
      expect(['completed', 'max_turns', 'crashed']).toContain(report.stop);
      transcriptPartSchema.array().parse(JSON.parse(JSON.stringify(report.transcript)));
    };
    await fc.assert(fc.property(fc.array(line, { maxLength: 20 }), fc.constantFrom(0, 1, null), holds), {
      seed: 1,
      numRuns: 300,
    });
  },
);
