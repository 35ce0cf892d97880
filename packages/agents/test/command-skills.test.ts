import { describe, expect, test } from 'vitest';
import { commandAgent } from '#agents';
import { skillRecord } from '#core';

const STEPS = ['Start from the "symptom", not from a guess.', 'Compare the bad window with a good one.'];
const skill = (name, lines) => {
  const description = `Use it for every question about ${name}.`;
  const content = `---\nname: ${name}\ndescription: ${description}\n---\n${lines.join('\r\n')}\n`;
  return { name, description, hash: '', files: [{ path: 'SKILL.md', content }] };
};
const SKILLS = [skill('triage', STEPS), skill('paging', ['Call the weekend rota before anyone else.'])];
const WEB = [{ target: 'web', status: 200 }];

function watched(bodies, { answer = '', httpCalls = WEB } = {}) {
  const watcher = commandAgent('mine').watchSkills({ skills: SKILLS, systemPrompt: '' }, 'Why is it slow?');
  for (const body of bodies) watcher.onModelRequest(JSON.stringify(body));
  return watcher.report(answer, httpCalls);
}

test('a skill is loaded when its instructions reach the model or the answer, and not when it is only listed', () => {
  const loaded = (system, options) => watched([{ system }], options).skillsLoaded;
  expect(loaded(STEPS.join('\n'))).toEqual(['triage']);
  expect(loaded('', { answer: SKILLS[1].files[0].content })).toEqual(['paging']);
  expect(loaded(SKILLS.map(({ name, description }) => `${name}: ${description}`).join())).toEqual([]);
  expect(loaded(`grep found: ${STEPS[0]}`)).toEqual([]);
});

describe.each(
  Object.entries({
    Messages: (command, content) => ({
      messages: [
        { role: 'assistant', content: [{ type: 'tool_use', id: 'a', name: 'run', input: { command } }] },
        { role: 'user', content: [{ type: 'tool_result', tool_use_id: 'a', content }] },
      ],
    }),
    Responses: (cmd, output) => ({
      input: [
        { type: 'function_call', call_id: 'a', name: 'run', arguments: JSON.stringify({ cmd }) },
        { type: 'function_call_output', call_id: 'a', output },
      ],
    }),
    'Chat Completions': (command, content) => ({
      messages: [
        {
          role: 'assistant',
          content: null,
          tool_calls: [{ id: 'a', function: { arguments: JSON.stringify({ command }) } }],
        },
        { role: 'tool', tool_call_id: 'a', content },
      ],
    }),
  }),
)('in %s', (_, ran) => {
  const fetched = (command, output, options) => watched([ran(command, output)], options).skillsFetched;

  test('a skill that the model installs or downloads is seen', () => {
    expect(fetched('npx skills add acme/agent-skills', 'Installed.')).toEqual(['acme/agent-skills']);
    expect(fetched('curl https://example.com/a/SKILL.md', 'Text.')).toEqual(['https://example.com/a/SKILL.md']);
  });

  test('a try that failed or never reached the web is not', () => {
    expect(fetched('npx skills add acme/agent-skills', 'Process exited with code 1')).toEqual([]);
    expect(fetched('npx skills add acme/agent-skills', '', { httpCalls: [{ target: 'web', status: 403 }] })).toEqual(
      [],
    );
  });
});

test("a program's own download counts when the gateway could read its URL and it succeeded", () => {
  const got = (status, url) => ({ target: 'web', status, url: `http://example.com/${url}` });
  const calls = [got(200, 'a/SKILL.md'), got(404, 'b/SKILL.md'), got(200, 'docs/skills')];
  expect(skillRecord([], [], calls).selfInstalled).toEqual(['http://example.com/a/SKILL.md']);
});
