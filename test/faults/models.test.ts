import { describe, expect, it } from 'vitest';
import { startModelServer } from '#testing';
import { has } from '../support/needs.ts';
import { quickSandbox, smallRoot } from '../support/small-root.ts';
import { byEval, callingEval, callingEvals, checkpoint, eventually, serve } from './support.ts';

/** With this price, each such reply costs a dollar. */
const PRICE = ['--price', 'anthropic/claude-sonnet-4-6=1,0'];
const REPLY = { text: 'Hello there, this is the whole answer.', usage: { inputTokens: 1_000_000 } };
const ANSWERED = "return { passed: ctx.agentReport.includes('whole answer') };";
const JUDGED = `const { judge } = await import('drillbench');
  return { passed: (await judge({ input: ctx.agentReport + ctx.seed, rubric: 'It greets' })).passed };`;
const ASK = 'node call.mjs ask anthropic hello';

const experiment = (model = 'anthropic/claude-sonnet-4-6') => ({
  'experiments/asker.ts': `import { aiSdkAgent } from 'drillbench'; export default { agent: aiSdkAgent({ model: '${model}' }) };`,
});
const asking = () => callingEval('ask', { scorer: ANSWERED });
const outcomes = ({ json }) => json.trials.map(({ status }) => status);

describe.concurrent('a model provider', () => {
  it('that fails is retried or makes an error, never a failure, and every attempt is paid for', async () => {
    const turns = {
      limited: { faults: [{ status: 429 }] },
      overloaded: { faults: [{ status: 529 }] },
      event: { faults: [{ event: 'overloaded_error' }] },
      cut: { faults: [{ cut: 'midway' }] },
      broken: { fault: { event: 'api_error', message: 'it fell over', midway: true } },
    };
    await using model = await startModelServer({ script: ({ prompt }) => ({ ...REPLY, ...turns[prompt] }) });
    const evals = Object.fromEntries(Object.keys(turns).map((id) => [id, { scorer: ANSWERED }]));
    using root = smallRoot({ ...callingEvals(evals), ...experiment() });

    const result = await root.eval(['--experiment', 'asker', ...PRICE], { env: model.env });
    expect(byEval(result, ({ status, reason }) => reason ?? status)).toEqual({
      ...Object.fromEntries(['limited', 'overloaded', 'event', 'cut'].map((id) => [id, 'passed'])),
      broken: expect.stringContaining('it fell over'),
    });
    expect(result.exitCode).toBe(1);
    expect(root.stored('cut/asker/0.json').usage.costUsd).toBe(2);

    // Four whole replies, the cut one, and every broken one.
    const broken = () => model.requests.filter(({ prompt }) => prompt === 'broken').length;
    const spent = 5 + broken();
    const { usage, retries } = root.stored('broken/asker/0.json');
    expect([retries.length, usage.costUsd + retries[0].costUsd]).toEqual([1, broken()]);
    const capped = await root.run(['eval', '--resume', '--max-cost', `${spent}`], { env: model.env });
    expect(capped.stderr).toContain(`reached --max-cost $${spent}`);
    expect(5 + broken()).toBe(spent);

    root.write(experiment('anthropic/claude-sonnet-5'));
    const changed = await root.run(['eval', '--resume'], { env: model.env });
    expect([changed.exitCode, changed.stderr]).toEqual([
      2,
      expect.stringContaining('the experiment asker has changed'),
    ]);
  });

  it('that is overloaded gets fewer trials at a time', async () => {
    const [together, others] = [checkpoint(), checkpoint()];
    let calls = 0;
    await using model = await startModelServer({
      async script() {
        const call = ++calls;
        if (call === 4) together.open();
        if (call <= 4) return (await together.pass()) ?? { fault: { status: 529 } };
        return call === 5 ? REPLY : ((await others.pass()) ?? REPLY);
      },
    });
    using root = smallRoot(asking());
    const running = root.eval(['--agent-command', ASK, '--runs', '5', '--concurrency', '4'], { env: model.env });
    await others.reachedBy(running);
    await eventually(async () => expect((await root.json(['runs'])).json.batches[0].passed).toBe(1));
    const openedAt = Date.now();
    others.open();
    expect(outcomes(await running)).toEqual(Array(5).fill('passed'));
    expect(Date.parse(root.stored('ask/command/4.json').startedAt)).toBeGreaterThanOrEqual(openedAt);
  });

  it.each([
    ['a wrong key', { apiKey: 'the-right-key' }],
    ['an empty account', { preflightFault: { status: 400, message: 'Your credit balance is too low.' } }],
  ])('with %s is found out by one call before the batch', async (_, options) => {
    await using model = await startModelServer({ script: [REPLY], ...options });
    using root = smallRoot({ ...asking(), ...experiment() });
    const env = { ...model.env, ANTHROPIC_API_KEY: 'the-given-key' };
    const { exitCode, stderr } = await root.eval(['--experiment', 'asker', '--runs', '3'], { env });
    expect([exitCode, stderr]).toEqual([2, expect.stringContaining('refused the credential')]);
    expect([model.preflights.length, model.requests.length]).toEqual([1, 0]);
    expect(root.batches).toThrow('ENOENT');
  });

  it.runIf(has('bubblewrap')).each([
    ['claudeCodeAgent', 'anthropic/claude-sonnet-4-6', { status: 401, message: 'OAuth token has expired.' }],
    ['codexAgent', 'openai/gpt-5.5', { status: 429, message: 'usage_limit_reached' }],
  ])('that refuses a subscription is found out by one call of %s before the batch', async (agent, name, fault) => {
    await using model = await startModelServer({ script: [{ fault }] });
    using root = smallRoot({
      ...asking(),
      'codex/auth.json': JSON.stringify({ tokens: { access_token: 'made-up-token' } }),
      'experiments/asker.ts': `import { ${agent} } from 'drillbench'; export default { agent: ${agent}({ model: '${name}' }) };`,
    });
    const env = { ...model.env, CLAUDE_CODE_OAUTH_TOKEN: 'made-up-token', CODEX_HOME: `${root.path}/codex` };
    const { exitCode, stderr } = await root.eval(['--experiment', 'asker', '--auth', 'login', '--runs', '3'], { env });
    expect([exitCode, stderr]).toEqual([
      2,
      expect.stringContaining(`${name}: ${name.split('/')[0]} refused the credential`),
    ]);
    expect([model.preflights, model.requests]).toMatchObject([[], [{ prompt: expect.stringContaining('Say OK.') }]]);
    expect(root.batches).toThrow('ENOENT');
  });

  it("that refuses a command's only key stops the batch before it starts, and one of two is a warning", async () => {
    const asked = [];
    using provider = await serve(({ path, headers }, response) => {
      asked.push(path);
      const key = headers['x-api-key'] ?? headers.authorization;
      response.statusCode = 401;
      return JSON.stringify({
        error: { message: key.includes('narrow') ? 'Missing scopes: api.model.read' : `Not ${key}` },
      });
    });
    using root = smallRoot(asking());
    const env = { ANTHROPIC_API_KEY: 'the-given-key', ANTHROPIC_BASE_URL: provider.url };
    const refused = await root.eval(['--agent-command', ASK], { env });
    expect([refused.exitCode, ...asked]).toEqual([2, '/v1/models']);
    expect(refused.stderr).toContain('anthropic refused the credential (HTTP 401: Not [redacted])');
    expect(root.batches).toThrow('ENOENT');

    const other = { OPENAI_API_KEY: 'a-narrow-key', OPENAI_BASE_URL: provider.url };
    const warned = await root.eval(['--agent-command', 'echo whole answer'], { env: { ...env, ...other } });
    expect([...outcomes(warned), ...warned.stderr.match(/warning: \w+ refused/g)]).toEqual([
      'passed',
      'warning: anthropic refused',
    ]);
  });

  it('that refuses the key later halts the batch, which resumes without its failure', async () => {
    const turns = [{ text: 'No.' }, { fault: { status: 401 } }];
    await using model = await startModelServer({ script: () => turns.shift() ?? REPLY });
    using root = smallRoot(asking());
    const halted = await root.eval(['--agent-command', ASK, '--runs', '3', '--concurrency', '1'], { env: model.env });
    expect([halted.exitCode, ...outcomes(halted)]).toEqual([1, 'failed', 'error', 'skipped']);
    expect(outcomes(await root.json(['eval', '--resume'], { env: model.env }))).toEqual(['failed', 'passed', 'passed']);
    expect(model.requests).toHaveLength(4);
  });
});

describe.concurrent('--max-cost', () => {
  it('counts what a killed trial spent, stops at the cap, and resumes under a higher one', async () => {
    const third = checkpoint();
    await using model = await startModelServer({
      script: async () => (model.requests.length === 3 ? ((await third.pass()) ?? { fault: { cut: 'early' } }) : REPLY),
    });
    using root = smallRoot(asking());
    const options = { env: model.env };
    const args = ['--agent-command', `${ASK}; ${ASK}; ${ASK}`, '--runs', '2', '--concurrency', '1', ...PRICE];
    const running = root.run(['eval', ...quickSandbox, ...args, '--max-cost', '6'], options);
    await third.reachedBy(running);
    running.kill('SIGKILL');
    await running;
    third.open();

    const capped = await root.json(['eval', '--resume'], options);
    expect([capped.exitCode, ...outcomes(capped), model.usage().inputTokens]).toEqual([1, 'passed', 'error', 6e6]);
    expect(outcomes(await root.json(['eval', '--resume', '--max-cost', '10'], options))).toEqual(['passed', 'passed']);
  });

  it.for([
    ['an agent', ASK, 'return { passed: true };', '0,10000'],
    ['the judge', 'true', JUDGED, '0,250'],
  ])('counts a call of %s that was under way at a kill -9', async ([, agent, scorer, price]) => {
    const call = checkpoint();
    const script = async () => (await call.pass()) ?? REPLY;
    await using model = await startModelServer({ script });
    using root = smallRoot(callingEval('ask', { scorer }));
    // The price makes the longest reply that is expected cost a dollar.
    const cap = ['--price', `anthropic/claude-sonnet-4-6=${price}`, '--max-cost', '1'];
    const args = ['--agent-command', agent, '--judge-model', 'anthropic/claude-sonnet-4-6', ...cap];
    const running = root.run(['eval', ...quickSandbox, ...args], { env: model.env });
    await call.reachedBy(running);
    running.kill('SIGKILL');
    await running;
    call.open();
    const capped = await root.json(['eval', '--resume'], { env: model.env });
    expect([capped.exitCode, ...outcomes(capped), model.requests.length]).toEqual([1, 'skipped', 1]);
    expect(capped.stderr).toContain('reached --max-cost $1');
  });

  it('counts the judge that a scorer asks', async () => {
    const verdict = { json: { notes: 'Yes.', passed: true }, usage: REPLY.usage };
    await using model = await startModelServer({ script: [REPLY], judge: () => verdict });
    using root = smallRoot(callingEval('ask', { scorer: JUDGED }));
    const args = ['--runs', '3', '--concurrency', '1', '--judge-model', 'anthropic/claude-sonnet-4-6', ...PRICE];
    const capped = await root.eval(['--agent-command', ASK, ...args, '--max-cost', '2'], { env: model.env });
    expect([...outcomes(capped), model.usage().inputTokens]).toEqual(['passed', 'skipped', 'skipped', 2e6]);
  });

  it('refuses a model with no known price until one is given', async () => {
    await using model = await startModelServer({ script: [REPLY] });
    using root = smallRoot({ ...asking(), ...experiment('local/home-made') });
    const args = ['--experiment', 'asker', '--base-url', `${model.url}/v1`, '--max-cost', '5'];
    const refused = await root.eval(args);
    expect([refused.exitCode, refused.stderr]).toEqual([2, expect.stringContaining('--price local/home-made=')]);
    expect([...model.preflights, ...model.requests]).toEqual([]);
    const { json } = await root.eval([...args, '--price', 'local/home-made=2,0']);
    expect(json.trials).toMatchObject([{ status: 'passed', usage: { costUsd: 2 } }]);
  });
});
