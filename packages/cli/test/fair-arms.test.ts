import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { startModelServer } from '#testing';
import { repoRoot } from '../../../test/support/drillbench.ts';
import { greetingEval, prompt, smallRoot } from '../../../test/support/small-root.ts';

const skill = (name, body = 'Say hi.') => `---\nname: ${name}\ndescription: Greets.\n---\n${body}`;
const experiment = (command, rest = '') =>
  `import { commandAgent } from 'drillbench'; export default { agent: commandAgent(${JSON.stringify(command)}), ${rest} };`;
const server = {
  command: process.execPath,
  args: [`${repoRoot}packages/gateway/test/fixtures/mcp-server.mjs`, 'stdio'],
};
const answers = ({ json }) => json.trials.map(({ answer }) => answer);

describe('arms', () => {
  it("start in one tree that holds no experiment's file, with --skill too", async () => {
    const lists = experiment('git ls-files', "workdir: { repo: 'self' }");
    using root = smallRoot({ ...greetingEval(), 'experiments/a.ts': lists, 'experiments/b.ts': lists, 'app.txt': '' });
    const git = (...args) =>
      execFileSync('git', ['-c', 'user.name=t', '-c', 'user.email=t@example.com', ...args], { cwd: root.path });
    git('init', '-q');
    git('add', '.');
    git('commit', '-qm', 'Start');
    root.write({ 'mine/SKILL.md': skill('mine') });
    expect(answers(await root.eval(['--experiment', 'a,b', '--skill', 'mine']))).toEqual(Array(4).fill('app.txt'));

    git('add', 'mine');
    git('commit', '-qm', 'Add a skill');
    const { stderr } = await root.eval(['--experiment', 'a', '--skill', 'mine', '--dry-run']);
    expect(stderr).toContain('a: The workdir holds mine/SKILL.md, so an arm without that skill can read it');
  });

  it('get the folder that --skill names, and not a built-in skill of that name', async () => {
    const edited = skill('operating-webhooks', 'My edit.');
    using root = smallRoot({ ...greetingEval(), 'operating-webhooks/SKILL.md': edited });
    const command = ['--agent-command', 'cat "$DRILLBENCH_SKILLS_DIR"/*/SKILL.md'];
    expect(answers(await root.eval([...command, '--skill', 'operating-webhooks']))).toEqual([edited, '']);
    expect((await root.eval([...command, '--skill', './gone'])).stderr).toContain('--skill: there is no skill folder');
  });

  it('are refused when a hand-written twin has drifted', async () => {
    using root = smallRoot({
      ...greetingEval(),
      'skills/mine/SKILL.md': skill('mine'),
      'experiments/a.ts': experiment('true', "skills: ['mine']"),
      'experiments/a-no-skills.ts': experiment('true', "suite: 'no-skills', skills: []"),
    });
    const plan = () => root.eval(['--experiment', 'a,a-no-skills', '--dry-run']);
    expect((await plan()).exitCode).toBe(0);
    root.write({ 'experiments/a-no-skills.ts': experiment('true', 'maxTurns: 5') });
    expect((await plan()).json.errors).toEqual([
      expect.stringContaining('a-no-skills.ts: differs from experiments/a.ts in more than its skills'),
    ]);
  });

  it("keep the project's key when the provider's own server asks for direct access", async () => {
    using root = smallRoot({ ...greetingEval('hooks', 'provider: webhooks') });
    const run = await root.eval(['--agent-command', 'test -n "$HOOKDECK_API_KEY" && echo set', '--mcp', 'hookdeck']);
    expect(answers(run)).toEqual(['set']);
  });

  it("get the Hookdeck CLI that an eval's cliVersion names, unless the project cannot serve it", async () => {
    const pinning = (version) => greetingEval(`v${version}`, `provider: webhooks\ncliVersion: ${version}`);
    using root = smallRoot({ ...pinning('2.2.0'), ...pinning('2.6.0') });
    const { json } = await root.eval(['--agent-command', 'hookdeck --version']);
    expect(json.trials).toMatchObject([{ answer: expect.stringContaining('2.2.0') }, { status: 'skipped' }]);
    root.write(pinning('1.0.0'));
    expect((await root.eval(['--dry-run'])).json.errors).toEqual([expect.stringContaining('cliVersion is "1.0.0"')]);
  });

  it('are shown with their labels and calls per server, and flagged when they differ from the baseline twice over', async () => {
    const mcps = { old: { ...server, label: 'Last release' }, next: server };
    using root = smallRoot({ ...greetingEval(), 'eval.config.json': JSON.stringify({ mcps }) });
    const callsItsServer = `node -e '
      const [{ url }] = Object.values(require(process.env.DRILLBENCH_MCP_CONFIG).mcpServers);
      fetch(url, { method: "POST", body: JSON.stringify({ id: 1, method: "tools/call", params: { name: "look" } }) })'`;
    const args = ['--agent-command', callsItsServer, '--mcp', 'all', '--prompt-variant', 'baseline,hypothesis'];
    const { json, stderr } = await root.eval(args);
    expect(stderr).toMatch(/next\/baseline +next 1\n/);
    const report = readFileSync(join(json.dir, '_summary.md'), 'utf8').replaceAll('\\', '');
    expect(report).toContain('next/baseline against old/baseline (Last release)');
    expect(report).toContain('More than one thing differs from the baseline in next/hypothesis (mcp and prompt).');
  });

  it('get columns that show only what varies, by which a baseline can be named', async () => {
    using root = smallRoot();
    const args = ['--agent-command', 'true', '--prompt-variant', 'baseline,hypothesis', '--baseline', 'hypothesis'];
    const { json, stderr } = await root.eval(args);
    expect(json.trials.map(({ experiment }) => experiment)).toEqual(['command/baseline', 'command/hypothesis']);
    expect(stderr).toMatch(/^baseline against hypothesis/m);
    expect(stderr).toContain('Every column has command.');
  });

  it('are blinded to the names of servers and skills', async () => {
    await using model = await startModelServer({ script: [], judge: () => ({ json: { reason: 'Read.', score: 1 } }) });
    using root = smallRoot({
      'evals/ask/PROMPT.md': prompt('criteria: [It answers]'),
      'log-reading/SKILL.md': skill('log-reading'),
      'eval.config.json': JSON.stringify({ mcps: { acme: server } }),
    });
    const agent = ['--agent-command', 'echo By log-reading and the acme MCP server, the acme of it.'];
    const run = await root.eval([...agent, '--mcp', 'acme', '--skill', 'log-reading', '--judge-model', 'openai/j'], {
      env: model.env,
    });
    expect(model.requests.map((request) => request.prompt)).toEqual([
      expect.stringContaining('By [tool] and the [tool] MCP server, the acme of it.'),
    ]);
    expect(run.stderr).toMatch(/\[1\/2\] ran /);
    expect(run.stderr).not.toContain('run `drillbench grade');
  });
});

describe('the plan', () => {
  it('refuses an allowed host that could match no request', async () => {
    using root = smallRoot();
    const hosts = 'docs.example.com/guide,*.example.com:8443,https://example.com/';
    const { json } = await root.eval(['--agent-command', 'true', '--allow-host', hosts, '--dry-run']);
    expect(json.errors).toEqual([expect.stringContaining('--allow-host: "docs.example.com/guide" is not a host')]);
  });

  it('name the model as what differs, when --model gives several', async () => {
    await using model = await startModelServer({ script: [{ text: 'Done.' }] });
    using root = smallRoot();
    const matrix = ['--model', 'local/a,local/b', '--prompt-variant', 'baseline,hypothesis'];
    await root.eval([...matrix, '--base-url', `${model.url}/v1`]);
    const report = (await root.run(['report'])).stdout.replace(/\s+/g, ' ');
    expect(report).toContain('differs from the baseline in b/hypothesis (model and prompt).');
  });

  it("says when an eval's own skills displace the one under test", async () => {
    using root = smallRoot({ ...greetingEval('greet', 'skills: []'), 'mine/SKILL.md': skill('mine') });
    const { stderr } = await root.eval(['--agent-command', 'true', '--skill', 'mine', '--dry-run']);
    expect(stderr).toContain('greet lists its own skills, so it runs without mine.');
  });

  it('warns of a server that is not told where the telemetry is', async () => {
    const mcps = { lost: server, told: { ...server, env: { DATA_URL: `\${CLICKHOUSE_URL}` } } };
    using root = smallRoot({ 'eval.config.json': JSON.stringify({ mcps }) });
    const args = ['error-root-cause', '--agent-command', 'true', '--mcp', 'lost,told,sql', '--dry-run'];
    expect((await root.eval(args)).stderr.match(/\w+(?= may have no way)/g)).toEqual(['lost']);
  });
});

describe('grade', () => {
  it('starts no judge for a batch that ran on a subscription', async () => {
    await using model = await startModelServer({ script: [{ text: 'hi' }] });
    using root = smallRoot({
      ...greetingEval('greet', 'criteria: [It greets]'),
      'experiments/a.ts':
        "import { aiSdkAgent } from 'drillbench'; export default { agent: aiSdkAgent({ model: 'anthropic/claude-sonnet-4-6' }) };",
    });
    const env = { ...model.env, CLAUDE_CODE_OAUTH_TOKEN: 'made-up-token' };
    await root.eval(['--experiment', 'a', '--auth', 'login'], { env });
    expect((await root.run(['grade'], { env })).exitCode).toBe(0);
    expect(model.requests.map(({ prompt }) => prompt)).toEqual(['Say OK.', 'Write hi to out.txt.']);
  });
});
