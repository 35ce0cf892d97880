import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { readExperimentToml, readGatewayToml, tomlExperiments } from '#configs';
import { redact } from '#core';
import { tempDir } from '../../../test/support/temp-dir.ts';

const EXPERIMENT = `
project = "runbooks"
description = "Do the runbook tools help?"
models = ["Anthropic/claude-sonnet-4-6", "openai/gpt-5.5"]
judge_model = "openai/gpt-5.5"
runs = 3

[skills]
paging = "./skills/paging"

[mcp_servers.wiki]
url = "http://localhost:8400/mcp"
headers = { Authorization = "Bearer wiki-token-12345", team = 7 }
tool_names = ["find_page"]
command = "node"
args = ["wiki.js"]
timeout = 30

[mcp_servers."on call"]
command = "rota"
tool_names = []

[defaults]
max_turns = 20
system_prompt = "Cite the page."
skills = ["paging"]
mcp_servers = ["wiki"]
allowed_builtin_tools = ["Read"]
workdir = { repo = "self", ref = "main" }

[scenarios.usual]
max_turns = 0

[scenarios.bare]
effort = "low"
max_turns = 5
system_prompt = ""
skills = []
mcp_servers = ["on call"]
allowed_builtin_tools = []
workdir.steps = [{ op = "write", path = "NOTES.md", content = "" }]

[tasks.escalate]
prompt = "Whom do I page about the café's tills?"
context = "It is Sunday."
criteria = ["Names the weekend rota", "Gives the number"]
latency_threshold_ms = 9000
`;

const agentFor = (model, { effort }) => ({ model, effort });

async function read(text, reader = readExperimentToml) {
  using dir = tempDir({ 'my file.toml': text });
  return await reader(join(dir.path, 'my file.toml'));
}

describe('experiment.toml', () => {
  it('spans scenarios by models, with defaults replaced and never merged', async () => {
    using dir = tempDir({ 'e.toml': EXPERIMENT, 'skills/paging/SKILL.md': '' });
    const drafts = tomlExperiments(await readExperimentToml(join(dir.path, 'e.toml')), { agentFor });

    expect(drafts.map(({ name }) => name)).toEqual([
      'usual/claude-sonnet-4-6',
      'usual/gpt-5.5',
      'bare/claude-sonnet-4-6',
      'bare/gpt-5.5',
    ]);
    expect(drafts[0]).toMatchObject({
      baseDir: dir.path,
      axes: { scenario: 'usual', model: 'anthropic/claude-sonnet-4-6' },
      agent: { effort: 'medium' },
      maxTurns: 20,
      systemPrompt: 'Cite the page.',
      builtinTools: ['Read'],
      skills: [join(dir.path, 'skills/paging')],
      workdir: { repo: 'self', ref: 'main' },
      mcpServers: [
        { type: 'http', name: 'wiki', allowTools: ['find_page'], headers: { team: '7' }, start: { args: ['wiki.js'] } },
      ],
    });
    expect(drafts[3]).toMatchObject({
      agent: { effort: 'low', model: { provider: 'openai' } },
      maxTurns: 5,
      systemPrompt: '',
      builtinTools: [],
      skills: [],
      mcpServers: [{ type: 'stdio', name: expect.stringMatching(/^on-call-\w+$/), allowTools: undefined }],
    });
    expect(drafts[3].workdir).toEqual({ steps: [{ op: 'write', path: 'NOTES.md', content: '' }] });
    expect(redact('sent wiki-token-12345')).toBe('sent [redacted]');
  });

  it('makes each task a rubric-only eval', async () => {
    const file = await read(EXPERIMENT);
    expect(file).toMatchObject({
      runs: 3,
      judgeModel: 'openai/gpt-5.5',
      project: { name: 'runbooks', dataset: 'runbooks' },
    });
    expect(file.evals).toMatchObject([
      {
        id: 'escalate',
        scorerPath: null,
        prompt: "Whom do I page about the café's tills?\n\nIt is Sunday.",
        metadata: {
          provider: 'none',
          latencyThresholdMs: 9000,
          criteria: [{ text: 'Names the weekend rota' }, { text: 'Gives the number' }],
        },
      },
    ]);
  });

  it('reads the same with a byte-order mark and CRLF', async () => {
    const [plain, windows] = await Promise.all([
      read(EXPERIMENT),
      read(`\ufeff${EXPERIMENT.replaceAll('\n', '\r\n')}`),
    ]);
    expect(windows.project).toEqual(plain.project);
  });

  it('filters without renaming, and needs only the skills that are used', async () => {
    const file = await read(EXPERIMENT);
    const select = (selection) => tomlExperiments(file, { agentFor, ...selection }).map(({ name }) => name);
    expect(select({ scenarios: ['bare'], models: ['gpt-5.5'] })).toEqual(['bare/gpt-5.5']);
    expect(() => select({})).toThrow(/my file.toml: skills.paging is .*, which has no SKILL.md/);
    expect(() => select({ scenarios: ['baer'] })).toThrow(/--scenario: .* "baer"; did you mean bare\?/);
    expect(() => select({ models: ['openai/gpt-5.6'] })).toThrow(/--model: .*did you mean openai\/gpt-5.5/);
  });

  it.each([
    ['runs = 3', 'repeats = 3', 'unknown key "repeats"'],
    ['runs = 3', 'runs = 0', 'runs is 0; give a whole number above 0'],
    ['runs = 3', 'runs = ', 'line 6 is not valid TOML'],
    ['project = "runbooks"', '', 'project is missing'],
    ['Anthropic/', 'antropic/', 'models[0]: unknown model provider "antropic"; did you mean anthropic?'],
    ['Anthropic/', '', 'models[0] is "claude-sonnet-4-6"; write it as provider/id'],
    ['effort =', 'efort =', 'scenarios.bare: unknown key "efort"; did you mean effort?'],
    ['skills = []', 'skills = ["constructor"]', 'scenarios.bare.skills names "constructor", which is not in [skills]'],
    ['["wiki"]', '["wikki"]', 'defaults.mcp_servers names "wikki", which is not in [mcp_servers]; did you mean wiki?'],
    ['tool_names = []', 'tool_name = []', 'mcp_servers.on call: unknown key "tool_name"; did you mean tool_names?'],
    ['localhost:8400', 'localhost.example.com', 'mcp_servers.wiki.url is not on this machine'],
    ['command = "rota"', '', 'mcp_servers.on call.command is missing'],
    ['team = 7', 'team = "a\\nb"', 'mcp_servers.wiki.headers is not valid; give team one line'],
    ['repo = "self", ', '', 'defaults.workdir is not valid; a ref or a restore step needs repo'],
    ['"NOTES.md"', '"a/../../b"', 'scenarios.bare.workdir.steps[0].path is "a/../../b"; give a relative path'],
    [', content = ""', '', 'scenarios.bare.workdir.steps[0] is not valid; give exactly one of content and source'],
    ['"write"', '"copy"', 'scenarios.bare.workdir.steps[0].op is not valid; give a table whose op is restore'],
    [/criteria = .*/, 'criteria = []', 'tasks.escalate.criteria is empty; give at least one criterion'],
    [/\[tasks[\s\S]*/, '', 'tasks is missing; add at least one table'],
  ])('refuses %s changed to %s', async (from, to, message) => {
    await expect(read(EXPERIMENT.replace(from, to))).rejects.toMatchObject({
      name: 'ConfigError',
      problems: [expect.stringContaining(`my file.toml: ${message}`)],
    });
  });
});

describe('a gateway file', () => {
  it('gives each provider its route', async () => {
    const text = `
      [providers.anthropic]
      base_url = "https://llm.example.com"
      credentials_helper = "vault token"
      headers = { x-team-key = "team-key-98765" }
      [providers.openai]
      api_key_env = "TEAM_KEY"`;
    expect(await read(text, readGatewayToml)).toEqual({
      anthropic: {
        baseUrl: 'https://llm.example.com',
        credentialsHelper: 'vault token',
        headers: { 'x-team-key': 'team-key-98765' },
      },
      openai: { apiKeyEnv: 'TEAM_KEY' },
    });
    expect(redact('team-key-98765')).toBe('[redacted]');
  });

  it.each([
    ['', 'providers is missing; add a table'],
    ['[providers.opnai]', 'providers: unknown key "opnai"; did you mean openai?'],
    ['[providers.openai]\nbase_url = "llm.example.com"', 'providers.openai.base_url is "llm.example.com"; give a URL'],
    ['[providers.openai]\napi_key_env = "pasted-secret"', "api_key_env takes a variable's name"],
    ['[providers.openai]\nheaders = { key = pasted-secret }', 'line 2 is not valid TOML'],
  ])('refuses %j without quoting a credential', async (text, message) => {
    const error = await read(text, readGatewayToml).catch((thrown) => thrown);
    expect(error.message).toContain(message);
    expect(error.message).not.toContain('pasted-secret');
  });
});
