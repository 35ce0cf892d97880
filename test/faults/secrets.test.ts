import { randomBytes } from 'node:crypto';
import { expect, it } from 'vitest';
import { startModelServer } from '#testing';
import { datadogReceiver, KEYS } from '../../packages/reports/test/datadog-receiver.ts';
import { smallRoot, statuses } from '../support/small-root.ts';
import { callingEvals, filesUnder, mcpServer, serve } from './support.ts';

const PLACES = `modelKey keyVariable loginToken helperToken gatewayHeader dotenvKey databasePassword providerKey
  serverEnv serverFlag serverReference serverHeader serverQuery moduleEnv clickhousePassword hyperdxKey hookdeckKey otlpHeader`.split(
  /\s+/,
);
const canary = {
  ...KEYS,
  ...Object.fromEntries(PLACES.map((place) => [place, `${randomBytes(9).toString('hex')}-${place}`])),
};
const ALL = `echo: ${Object.values(canary).join(' ')}`;
const leaksIn = (text) => Object.keys(canary).filter((place) => text.includes(canary[place].slice(0, 12)));

/** Hex gets past redaction, so the record shows what really entered the sandbox. */
const AGENT = `{ eval "$(cat)"; env; cat $DRILLBENCH_MCP_CONFIG $DRILLBENCH_SYSTEM_PROMPT_FILE; } 2>&1 | od -An -v -tx1`;
const decoded = (answer) => Buffer.from(answer.replace(/\s/g, ''), 'hex').toString();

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
  for (const [where, text] of Object.entries(echoed)) {
    expect.soft(text.includes('echo: [redacted]'), `${where} heard the echo`).toBe(true);
    expect.soft(leaksIn(text), where).toEqual([]);
  }
  expect(model.requests.map(({ headers }) => headers.authorization)).toContain(`Bearer ${canary.helperToken}`);
});
