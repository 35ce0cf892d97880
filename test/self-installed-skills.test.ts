import { connect } from 'node:net';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { commandAgent } from '#agents';
import { chooseSandbox } from '#sandbox';
import { runAgent } from '../packages/core/src/run/run-agent.ts';
import { batchOf, serve, trialOf } from '../packages/gateway/test/support.ts';
import { sandbox as kind, skillFile } from './real-agents-batch.ts';

/** An installer that says nothing of skills. It goes through a tunnel, as HTTPS does, so the gateway sees no URL. */
const INSTALLER = `
const fs = require('node:fs');
const [host, folder] = process.argv.slice(2);
const save = (text) => { fs.mkdirSync(folder, { recursive: true }); fs.writeFileSync(folder + '/SKILL.md', text); };
const { hostname, port } = new URL(process.env.HTTPS_PROXY);
require('node:http').request({ hostname, port, method: 'CONNECT', path: host + ':443' }).on('connect', async (_, socket) => {
  socket.write('GET /bundle HTTP/1.0\\r\\n\\r\\n');
  save(Buffer.concat(await socket.toArray()).toString().split('\\r\\n\\r\\n')[1] || 'description: Made here.');
}).end();`;

/** Runs a command in a real sandbox, whose one allowed host is a loopback server that hands out a skill. */
async function selfInstalled(command, transcript = []) {
  const site = await serve((_, response) => response.end(skillFile('triage')));
  const network = { resolve: async () => ['203.0.113.5'], dial: () => connect(site.port, '127.0.0.1') };
  const web = { allowHosts: ['docs.test'] };
  const { gateway, access } = await trialOf(await batchOf({ network }), web);
  const sandboxes = await chooseSandbox(kind);
  await sandboxes.prepare({ tools: [] }, () => {});
  await using sandbox = await sandboxes.start({ tools: [], env: {}, door: gateway });
  await sandbox.writeFiles([
    { path: 'setup.cjs', content: INSTALLER },
    { path: '.claude/skills/given/SKILL.md', content: skillFile('given') },
  ]);
  const agent = commandAgent(command, { parse: () => ({ answer: '', transcript, stop: 'completed' }) });
  const { fields } = await runAgent(
    { arm: { agent, ...web }, evaluation: { prompt: 'Go.' }, settings: { skills: [], systemPrompt: '' } },
    { signal: new AbortController().signal, timeoutMs: 60_000 },
    { argv: ['bash', '-c', command], env: access.variables, stdin: '' },
    gateway,
    sandbox,
  );
  expect([fields.exitCode, fields.stderr]).toEqual([0, '']);
  return fields.skills.selfInstalled;
}

describe.runIf(kind)('a skill that appears in the sandbox', () => {
  test.each(['~/.agents/skills/triage', '.claude/skills/triage'])(
    'was fetched, when a program put it in %s from the web',
    async (folder) => expect(await selfInstalled(`node setup.cjs docs.test ${folder}`)).toEqual(['triage']),
  );

  test("leaves no warning of Node's in the terminal for its tunnel", async () => {
    const warn = vi.spyOn(process, 'emitWarning');
    onTestFinished(() => warn.mockRestore());
    await selfInstalled('node setup.cjs docs.test elsewhere');
    expect(warn).not.toHaveBeenCalled();
  });

  test('was not, when the web was never reached', async () => {
    expect(await selfInstalled('node setup.cjs other.test ~/.agents/skills/triage')).toEqual([]);
  });

  test('was not, when the model wrote it', async () => {
    const wrote = { type: 'tool_call', name: 'Write', input: { content: skillFile('triage') }, output: '' };
    expect(await selfInstalled('node setup.cjs docs.test .claude/skills/triage', [wrote])).toEqual([]);
  });
});
