import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { startModelServer } from '#testing';
import { datadogReceiver, KEYS } from '../../packages/reports/test/datadog-receiver.ts';
import { has } from '../support/needs.ts';
import { smallRoot, statuses } from '../support/small-root.ts';
import { callingEvals, filesUnder, mcpServer, serve } from './support.ts';

const PLACES = `modelKey keyVariable loginToken helperToken gatewayHeader dotenvKey databasePassword providerKey
  serverEnv serverFlag serverReference serverHeader serverQuery moduleEnv clickhousePassword hyperdxKey hookdeckKey otlpHeader
  tomlEnv tomlFlag tomlHeader tomlQuery gitPassword gitToken codexKey codexAccess codexRefresh codexId`.split(/\s+/);
const canary = {
  ...KEYS,
  ...Object.fromEntries(PLACES.map((place) => [place, `${randomBytes(9).toString('hex')}-${place}`])),
};
canary.gitPassword += '/@';
const WITH_TOML = Object.keys(canary).filter((place) => /^(toml|git|codex)/.test(place));
const echoOf = (places) => `echo: ${places.map((place) => canary[place]).join(' ')}`;
const ALL = echoOf(Object.keys(canary).filter((place) => !WITH_TOML.includes(place)));
const leaksIn = (text) => Object.keys(canary).filter((place) => text.includes(canary[place].slice(0, 12)));

/** Hex gets past redaction, so the record shows what really entered the sandbox. */
const AGENT = `{ eval "$(cat)"; env; cat $DRILLBENCH_MCP_CONFIG $DRILLBENCH_SYSTEM_PROMPT_FILE; } 2>&1 | od -An -v -tx1`;
const decoded = (answer) => Buffer.from(answer.replace(/\s/g, ''), 'hex').toString();

function expectMasked(echoed) {
  for (const [where, text] of Object.entries(echoed)) {
    expect.soft(text.includes('echo: [redacted]'), `${where} heard the echo`).toBe(true);
    expect.soft(leaksIn(text), where).toEqual([]);
  }
}

const rootFiles = (echo, model) => ({
  ...callingEvals(
    Object.fromEntries(
      Object.entries({
        rejected: 'ask anthropic rejected',
        reply: 'ask openai reply',
        route: 'get $API',
        tool: 'tool fromJson echo',
      }).map(([id, call]) => [
        id,
        {
          frontmatter: 'provider: hosted\ncriteria: [It is short]',
          says: `node call.mjs ${call}`,
          scorer: `const found = await (await fetch('${echo}')).text();
            console.log(found);
            return { checks: [{ name: 'it is echoed', passed: false, found }], facts: found };`,
        },
      ]),
    ),
  ),
  // It uses none of our helpers, and its answer arrives in pieces that split every key.
  'providers/hosted.ts': `export default { name: 'hosted', lease: async ({ origin }) => ({
    context: {}, variables: { API: origin }, state: () => ({ key: process.env.SHOP_API_KEY }),
    async routes() {
      const text = await (await fetch('${echo}')).text();
      const pieces = text.match(/.{1,7}/g).map((piece) => Buffer.from(piece));
      return new Response(ReadableStream.from(pieces), { headers: { 'x-debug': text } });
    },
  }) };`,
  'experiments/spy.ts': `import { commandAgent } from 'drillbench';
    export default { agent: commandAgent(${JSON.stringify(AGENT)}), mcpServers: ['fromConfig',
      ${JSON.stringify({ type: 'stdio', name: 'fromModule', ...mcpServer({ OWN_TOKEN: canary.moduleEnv }) })}] };`,
  '.env': `OTHER_SECRET=${canary.dotenvKey}\nDATABASE_URL=postgres://app:${canary.databasePassword}@localhost/app`,
  'token.txt': canary.helperToken,
  'gateway.toml': `[providers.anthropic]\ncredentials_helper = "cat token.txt"
    headers = { X-Team-Token = "${canary.gatewayHeader}" }
    [providers.openai]\nbase_url = "${model}/v1"\napi_key_env = "COMPANY_PASS"`,
  'mcp.json': JSON.stringify({
    mcpServers: {
      fromJson: mcpServer({ ECHO_URL: echo, API_TOKEN: `\${PLAIN_NAME}` }, ['--token', canary.serverFlag]),
    },
  }),
  'eval.config.json': JSON.stringify({
    mcps: {
      fromConfig: mcpServer({ API_KEY: canary.serverEnv }),
      unused: { url: `${echo}?key=${canary.serverQuery}`, headers: { Authorization: `Bearer ${canary.serverHeader}` } },
    },
    clickhouse: { host: '127.0.0.1', password: canary.clickhousePassword },
    hyperdxApi: { apiUrl: echo, accessKey: canary.hyperdxKey },
  }),
});

it('lets no credential reach a sandbox, record, log, report, snapshot, judge or exporter', async () => {
  const spans = [];
  using datadog = await datadogReceiver();
  using echo = await serve(() => ALL);
  using collector = await serve(({ body }) => void spans.push(body));
  await using model = await startModelServer({
    script: ({ prompt }) => (prompt === 'rejected' ? { fault: { status: 400, message: ALL } } : { text: ALL }),
    judge: () => ({ json: { reason: ALL, score: 1 } }),
  });
  using root = smallRoot(rootFiles(echo.url, model.url));
  const env = {
    DRILLBENCH_NO_DOTENV: '',
    ANTHROPIC_BASE_URL: model.url,
    ANTHROPIC_API_KEY: canary.modelKey,
    CLAUDE_CODE_OAUTH_TOKEN: canary.loginToken,
    COMPANY_PASS: canary.keyVariable,
    PLAIN_NAME: canary.serverReference,
    SHOP_API_KEY: canary.providerKey,
    HOOKDECK_API_KEY: canary.hookdeckKey,
    ...datadog.env,
    OTEL_EXPORTER_OTLP_ENDPOINT: collector.url,
    OTEL_EXPORTER_OTLP_HEADERS: `x-api-key=${canary.otlpHeader}`,
    OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT: 'true',
  };
  const settings = ['--gateway-config', 'gateway.toml', '--mcp-config', 'mcp.json', '--judge-model', 'openai/gpt-5.5'];
  const ran = await root.eval(['--experiment', 'spy', ...settings, '--export-to', 'otlp,atif,datadog', '--debug'], {
    env,
  });
  expect(statuses(ran), ran.stderr).toEqual(Array(4).fill('spy failed'));
  // These run with no credential set, as a later job would.
  const later = await Promise.all([root.run(['export-results']), root.run(['runs', 'tool/spy/0'])]);
  expect(later.map(({ exitCode }) => exitCode)).toEqual([0, 0]);

  const echoed = {
    ...Object.fromEntries(ran.json.trials.map((trial) => [`the ${trial.eval} sandbox`, decoded(trial.answer)])),
    stdout: ran.stdout,
    stderr: ran.stderr,
    runs: later[1].stdout,
    batch: JSON.stringify(filesUnder(`${root.path}/.eval-runs`)),
    snapshot: JSON.stringify(filesUnder(`${root.path}/results`)),
    judge: JSON.stringify(model.requests.map(({ body }) => body)),
    otlp: spans.join(),
    datadog: datadog.requests.map(({ body }) => body).join(),
  };
  expectMasked(echoed);
  expect(model.requests.map(({ headers }) => headers.authorization)).toContain(`Bearer ${canary.helperToken}`);
});

const tomlWithSecrets = (echo, host) => `project = "leaky"
models = ["openai/gpt-5.5"]
judge_model = "anthropic/claude-sonnet-4-6"
[mcp_servers.own]
command = ${JSON.stringify(process.execPath)}
args = ${JSON.stringify(mcpServer({}, ['--token', canary.tomlFlag]).args)}
env = { ECHO_URL = "${echo}", OWN_TOKEN = "${canary.tomlEnv}" }
[mcp_servers.unused]
url = "${echo}?api_key=${canary.tomlQuery}"
headers = { Authorization = "Bearer ${canary.tomlHeader}" }
[scenarios.cloned]
mcp_servers = ["own"]
workdir = { repo = "http://someone:${encodeURIComponent(canary.gitPassword)}@${host}/.git" }
[scenarios.locked-out]
workdir = { repo = "http://${canary.gitToken}:x-oauth-basic@${host}/.git" }
[tasks.look]
prompt = "Look around."
criteria = ["It looks"]
`;

it.runIf(has('bubblewrap'))("does the same for experiment.toml, a git URL and Codex's auth.json", async () => {
  const basic = btoa(`someone:${canary.gitPassword}`);
  const heard = `${echoOf(WITH_TOML)} ${basic}`;
  const tokens = { access_token: canary.codexAccess, refresh_token: canary.codexRefresh, id_token: canary.codexId };
  using root = smallRoot({ 'codex/auth.json': JSON.stringify({ OPENAI_API_KEY: canary.codexKey, tokens }) });
  using echo = await serve(() => heard);
  // git's plain HTTP protocol, behind a password.
  using remote = await serve(({ path, headers }, response) => {
    if (headers.authorization === `Basic ${basic}`) return readFileSync(root.path + path.split('?')[0]);
    response.writeHead(401, { 'www-authenticate': 'Basic', 'content-type': 'text/plain' });
    return heard;
  });
  root.write({ 'experiment.toml': tomlWithSecrets(echo.url, new URL(remote.url).host), 'committed.txt': heard });
  const commit = 'git -c user.name=t -c user.email=t@example.com commit -qm Start';
  execFileSync('sh', ['-c', `git init -q && git add . && ${commit} && git update-server-info`], { cwd: root.path });

  const look = 'env; cat ~/.codex/auth.json ~/.codex/config.toml .git/config; git show';
  await using model = await startModelServer({
    script: ({ turn }) =>
      [
        { calls: [{ shell: `echo '${heard}' > told.txt` }] },
        { calls: [{ server: 'own', tool: 'echo' }] },
        { calls: [{ shell: `{ ${look}; cat told.txt; } 2>&1 | od -An -v -tx1 | tr -d ' \\n'` }] },
      ][turn] ?? { text: heard },
    judge: () => ({ json: { reason: heard, score: 1 } }),
  });
  const env = {
    ...model.env,
    OPENAI_API_KEY: '',
    CLAUDE_CODE_OAUTH_TOKEN: canary.loginToken,
    CODEX_HOME: `${root.path}/codex`,
  };
  const args = ['experiment.toml', '--auth', 'login', '--debug', '--scenario'];
  const ran = await root.eval([...args, 'cloned'], { env });
  expect(ran.json.trials, ran.stderr).toMatchObject([{ status: 'passed' }]);
  const refused = await root.eval([...args, 'locked-out'], { env });
  expect([refused.exitCode, refused.stderr]).toEqual([2, expect.stringContaining('cannot be read')]);
  const exported = await root.run(['export-results', '--to', 'atif', '--output', 'results']);
  expect(exported.exitCode, exported.stderr).toBe(0);

  const [, fromServer, inSandbox] = model.requests.findLast(({ results }) => results.length === 3).results;
  const seen = {
    sandbox: decoded(/[0-9a-f]{500,}/.exec(inSandbox.text)[0]),
    tool: fromServer.text,
    stdout: ran.stdout + refused.stdout,
    batch: JSON.stringify(filesUnder(`${root.path}/.eval-runs`)),
    atif: JSON.stringify(filesUnder(`${root.path}/results`)),
  };
  expectMasked(seen);
  expect(seen.sandbox).toContain('+echo: [redacted]');
  expect(ran.stderr).toContain('committed.txt holds a credential');
  expect(leaksIn(ran.stderr + refused.stderr)).toEqual([]);
  expect(Object.values(seen).join()).not.toContain(basic.slice(12, 30));
  expect(model.requests[0].headers.authorization).toBe(`Bearer ${canary.codexAccess}`);
});

it.each([
  [
    'a command',
    "commandAgent('{ cat - notes.txt $DRILLBENCH_SYSTEM_PROMPT_FILE $DRILLBENCH_SKILLS_DIR/*/*; } | od -An -v -tx1')",
  ],
  ['an agent with no files', "aiSdkAgent({ model: 'anthropic/claude-sonnet-4-6' })"],
])('masks a credential in the files, skills and prompts of %s, and says so once', async (kind, agent) => {
  const holding = (where) => `${where} ${echoOf(['modelKey'])}`;
  await using model = await startModelServer({ script: [{ text: 'Hello.' }] });
  using root = smallRoot({
    ...callingEvals({ look: { says: holding('prompt') } }),
    'evals/look/local/notes.txt': holding('local'),
    'skills/own/SKILL.md': `---\nname: own\ndescription: "${holding('skill')}"\n---\nRead on.\n`,
    'experiments/spy.ts': `import { aiSdkAgent, commandAgent } from 'drillbench';
      export default { agent: ${agent}, skills: ['own'], systemPrompt: '${holding('system')}' };`,
  });
  // The second is a word of the agent's own program, which must still run.
  const env = { ...model.env, ANTHROPIC_API_KEY: canary.modelKey, AI_PASSWORD: 'streamRetries' };
  const { json, stderr } = await root.eval(['--experiment', 'spy', '--runs', '2'], { env });
  const isCommand = kind === 'a command';
  const { answer } = json.trials.find(({ experiment }) => experiment === 'spy');
  const seen = isCommand ? decoded(answer) : JSON.stringify(model.requests.map(({ body }) => body));
  for (const where of ['prompt', 'system', 'skill', ...(isCommand ? ['local'] : [])])
    expect(seen).toContain(`${where} echo: [redacted]`);
  expect(leaksIn(seen)).toEqual([]);
  expect(stderr.match(/look: notes.txt holds a credential/g)).toHaveLength(1);
});

it('does not take the name of a field for a credential, which would spoil the batch', async () => {
  using root = smallRoot({
    ...callingEvals({ look: {} }),
    '.env': 'SORT_KEY=createdAt\nSHOP_API_KEY=notSoRandom',
    'mcp.json': JSON.stringify({ mcpServers: { own: mcpServer({ GROUP_KEY: 'stopReason' }) } }),
  });
  const args = ['--agent-command', 'echo createdAt stopReason notSoRandom', '--mcp-config', 'mcp.json'];
  const { json } = await root.eval(args, { env: { DRILLBENCH_NO_DOTENV: '' } });
  expect(json.trials).toMatchObject([{ answer: 'createdAt stopReason [redacted]' }]);
  expect(root.stored('batch.json')).toHaveProperty('createdAt');
});

it('does not mask the signing secret that a sandbox is given, even beside an MCP server on the host', async () => {
  const scorer = `return { passed: ctx.agentReport.trim() === process.env.HOOKDECK_WEBHOOK_SECRET, facts: process.env.HOOKDECK_WEBHOOK_SECRET };`;
  using root = smallRoot({
    ...callingEvals({ signed: { frontmatter: 'provider: webhooks', scorer } }),
    'mcp.json': JSON.stringify({ mcpServers: { own: mcpServer() } }),
  });
  const ran = await root.eval(['--agent-command', 'echo $HOOKDECK_WEBHOOK_SECRET', '--mcp-config', 'mcp.json']);
  expect(statuses(ran)).toEqual(['command passed']);
  expect(root.stored('signed/command/0.json').facts).toMatch(/^[0-9a-f]{48}$/);
});
