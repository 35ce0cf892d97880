/** A way to take the real command past a limit that is too slow for CI. */
export interface LimitCase {
  /** The command may not end sooner. */
  seconds: number;
  args: string[];
  files?: Record<string, string>;
  env?: Record<string, string>;
  /** Runs the batch through a Redis of its own, with this many workers, each starting when the last has ended. */
  workers?: number;
  exitCode: number;
  /** Found in its stderr or its record. */
  says: RegExp;
}

/** Unlike `fetch`, this waits for ever: `post.mjs <url> <body> [seconds after which it leaves]`. */
export const POST = `import { request } from 'node:http';
const [url, body, leaves] = process.argv.slice(2);
const headers = { 'content-type': 'application/json', accept: 'application/json, text/event-stream', 'x-api-key': process.env.ANTHROPIC_API_KEY };
request(url, { method: 'POST', headers }, (reply) => reply.on('error', () => {}).pipe(process.stdout)).end(body);
if (leaves) setTimeout(() => process.exit(), leaves * 1000);`;

const DEAF_TO_CALLS = `require('readline').createInterface(process.stdin).on('line', (line) => {
  const { id, method } = JSON.parse(line);
  const result = { protocolVersion: '2025-06-18', capabilities: { tools: {} }, serverInfo: { name: 'x', version: '1' },
    tools: [{ name: 'wait', inputSchema: { type: 'object' } }] };
  if (id !== undefined && method !== 'tools/call') console.log(JSON.stringify({ jsonrpc: '2.0', id, result: method === 'ping' ? {} : result }));
})`;

/** It lets the check that bubblewrap works pass, and hangs on the first real sandbox. */
const HANGS_ONCE = `#!/bin/sh
if [ "$3" != /bin/sh ] && [ ! -e hung ]; then : > hung; exec /bin/sleep 9999; fi
exec /usr/bin/bwrap "$@"`;

const PAST_QUERY_LIMITS = {
  'evals/wait/PROMPT.md': '---\nsuite: benchmark\nstage: build\nprovider: telemetry\n---\nWait.',
  'evals/wait/remote/seed.ts': `export default () => ({ scenario: { minutes: 10, traffic: [{ entry: 'web/home', count: 1 }],
    services: { web: { pods: [{ resource: {} }], operations: { home: { ms: 1 } } } } } });`,
  'evals/wait/EVAL.ts': `export default async ({ query }) => {
    const told = (sql) => query(sql).then(() => 'rows', ({ message }) => message.match(/[A-Z]+_[A-Z_]+/g)?.at(-1) ?? message);
    const facts = [
      await told('SELECT length(groupArray(range(1000 + number % 2))) FROM numbers(1e8)'),
      await told('SELECT * FROM numbers(1000001)'),
      await told('SELECT sum(sleep(1) + number) FROM numbers(3e7)'),
    ];
    return { passed: true, facts: facts.join() };
  };`,
};

const MODEL = 'claude-sonnet-4-6';
const agent = (command: string): string[] => ['--agent-command', command];
const scorer = (body: string): Record<string, string> => ({
  'evals/wait/EVAL.ts': `export default async ({ sandbox }) => { ${body} };`,
});
const withServer = (code: string): Record<string, string> => ({
  'mcp.json': JSON.stringify({ mcpServers: { own: { command: process.execPath, args: ['-e', code] } } }),
});
const ask = (stream: boolean, leaves = ''): string =>
  `node post.mjs $ANTHROPIC_BASE_URL/v1/messages '${JSON.stringify({ model: MODEL, stream, messages: [] })}' ${leaves}`;
const CALL_TOOL = `node post.mjs $(grep -o 'http://[^"]*' $DRILLBENCH_MCP_CONFIG) '{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"wait"}}'`;

/** By their rows in docs/limits.md, longest first. The URLs are those of the two stand-ins. */
export function limitCases(url: string, daemonUrl: string): Record<string, LimitCase> {
  const provider = (how: string): Record<string, string> => ({
    ANTHROPIC_API_KEY: 'a-made-up-key',
    ANTHROPIC_BASE_URL: `${url}/${how}`,
  });
  const experiment = (settings: string): Pick<LimitCase, 'args' | 'files' | 'env'> => ({
    args: ['--experiment', 'own'],
    files: {
      'experiments/own.ts': `import { claudeCodeAgent } from 'drillbench';
        export default { agent: claudeCodeAgent({ model: 'anthropic/${MODEL}' }), ${settings} };`,
    },
    env: provider('silent'),
  });
  const asking = (how: string, command: string): Pick<LimitCase, 'args' | 'env'> => ({
    args: agent(command),
    env: provider(how),
  });
  return {
    "an agent's time": { seconds: 720, args: agent('sleep 9999'), exitCode: 0, says: /"stopReason":"timeout"/ },
    'a git command': {
      seconds: 600,
      ...experiment(`workdir: { repo: '${url}/silent/a.git' }`),
      exitCode: 2,
      says: /git did not end within 10 minutes/,
    },
    'an MCP call': {
      seconds: 600,
      args: [...agent(CALL_TOOL), '--mcp-config', 'mcp.json'],
      files: withServer(DEAF_TO_CALLS),
      exitCode: 0,
      says: /"stopReason":"completed".*"answer":"[^\n]*timed out/,
    },
    "a provider's silence": {
      seconds: 600,
      ...asking('silent-once/whole', ask(false)),
      exitCode: 0,
      says: /"attempts":2/,
    },
    "a queue's wait with no worker": {
      seconds: 600,
      args: ['--experiment', 'noop'],
      workers: 0,
      exitCode: 1,
      says: /no worker has taken the batch for 600 s/,
    },
    'the waits for a model call': {
      seconds: 2 * 200,
      ...asking('busy-for-100', ask(false)),
      exitCode: 1,
      says: /failed after 3 attempts/,
    },
    "a scorer's time": {
      seconds: 300,
      args: agent('true'),
      files: scorer('await new Promise(() => {});'),
      exitCode: 1,
      says: /scorer.* 300 s/,
    },
    "a scorer's query": {
      seconds: 300,
      args: ['--experiment', 'noop', '--scorer-timeout-sec', '900'],
      files: PAST_QUERY_LIMITS,
      exitCode: 0,
      says: /"facts":"MEMORY_LIMIT_EXCEEDED,TOO_MANY_ROWS\w*,TIMEOUT_EXCEEDED"/,
    },
    'a call to the judge': {
      seconds: 180,
      args: [...agent('echo Done.'), '--judge-model', `anthropic/${MODEL}`],
      files: { 'evals/wait/PROMPT.md': '---\nsuite: benchmark\nstage: build\ncriteria: [It waits]\n---\nWait.' },
      env: provider('silent'),
      exitCode: 1,
      says: /judge.*timeout/i,
    },
    "a provider's silence before a stream": {
      seconds: 120,
      ...asking('silent-once/stream', ask(true)),
      exitCode: 0,
      says: /"attempts":2/,
    },
    "a sandbox's start": {
      seconds: 120,
      args: agent('true'),
      files: { 'bin/bwrap': HANGS_ONCE },
      env: { PATH: `bin:${process.env.PATH}` },
      exitCode: 0,
      says: /sandbox did not start/,
    },
    "a plugin's download": {
      seconds: 120,
      ...experiment(`plugins: [{ name: 'a', url: '${url}/silent/a.zip' }]`),
      exitCode: 2,
      says: /no readable zip .*timeout/,
    },
    'sandbox.exec': {
      seconds: 60,
      args: agent('true'),
      files: scorer("return { passed: true, facts: 'exit ' + (await sandbox.exec('sleep 9999')).exitCode };"),
      exitCode: 0,
      says: /"facts":"exit 124"/,
    },
    "the Docker daemon's later answers": {
      seconds: 60,
      args: [...agent('true'), '--sandbox', 'docker'],
      env: { DOCKER_HOST: daemonUrl.replace('http', 'tcp') },
      exitCode: 1,
      says: /no answer from Docker for a minute/,
    },
    'workers lost under one trial': {
      seconds: 3 * 15,
      args: ['--experiment', 'noop'],
      files: scorer("process.kill(process.pid, 'SIGKILL');"),
      workers: 4,
      exitCode: 1,
      says: /"status":"error","reason":"no worker saw it to its end/,
    },
    'a credentials helper': {
      seconds: 30,
      args: [...agent('true'), '--gateway-config', 'gateway.toml'],
      files: { 'gateway.toml': `[providers.anthropic]\nbase_url = "${url}/silent"\ncredentials_helper = "sleep 9999"` },
      exitCode: 2,
      says: /did not end within 30 s/,
    },
    "an MCP server's start": {
      seconds: 30,
      args: [...agent('true'), '--mcp-config', 'mcp.json'],
      files: withServer('process.stdin.resume()'),
      exitCode: 2,
      says: /no answer in 30 s/,
    },
    "a scorer's loop": {
      seconds: 20,
      args: agent('true'),
      files: scorer('for (;;);'),
      exitCode: 1,
      says: /20 s without a pause/,
    },
    "the Docker daemon's first answer": {
      seconds: 15,
      args: [...agent('true'), '--sandbox', 'docker'],
      env: { DOCKER_HOST: url.replace('http', 'tcp') },
      exitCode: 2,
      says: /docker.*(abort|timeout|no answer)/i,
    },
    "the check of a command agent's key": {
      seconds: 10,
      ...asking('unlisted', 'true'),
      exitCode: 0,
      says: /"status":"passed"/,
    },
    'a reply still arriving': {
      seconds: 5,
      ...asking('unfinished', ask(true, '5')),
      exitCode: 0,
      says: /"inputTokens":7,.*the agent left before the reply ended/,
    },
    'streams in a row that break': {
      seconds: 0,
      ...asking('cut', `for i in $(seq 9); do ${ask(true)}; done`),
      exitCode: 1,
      says: /"modelCalls":\[(\{[^{}]*\{[^{}]*\}[^{}]*\},?){5}\]/,
    },
    "a model's reply": { seconds: 0, ...asking('endless', ask(false)), exitCode: 1, says: /reply is over 64 MiB/ },
  };
}
