import { join } from 'node:path';
import { findBatch, readRecord } from '#core';
import { startModelServer } from '#testing';
import { drillbenchJson } from './support/drillbench.ts';
import { has } from './support/needs.ts';
import { tempDir } from './support/temp-dir.ts';

/** The quickest real sandbox on this machine. */
export const sandbox = ['bubblewrap', 'docker'].find((kind) => has(kind));

export const PROMPT = '/init is failing for "café" users; say $HOME and `why`.';

/** An MCP server on stdio whose one tool says which folder it runs in. */
const SERVER = `
const tool = { name: 'lookup', description: 'Looks a word up.', inputSchema: { type: 'object', properties: { word: { type: 'string' } } } };
require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
  const { id, method, params } = JSON.parse(line);
  const result = {
    initialize: { protocolVersion: params?.protocolVersion, capabilities: { tools: {} }, serverInfo: { name: 'docs', version: '1' } },
    'tools/list': { tools: [tool] },
    'tools/call': { content: [{ type: 'text', text: 'found ' + params?.arguments?.word + ' in ' + process.cwd() }] },
  }[method];
  const reply = result ? { result } : { error: { code: -32601, message: 'Method not found' } };
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, ...reply }));
});`;

export const skillFile = (name) =>
  `---\nname: ${name}\ndescription: Use for ${name} questions.\n---\n\nThe ${name} method.\n`;

const FILES = {
  'evals/say/PROMPT.md': `---\nsuite: other\nstage: build\nprovider: none\n---\n${PROMPT}\n`,
  'evals/say/EVAL.ts': `export default ({ agentReport }) => ({ passed: agentReport === 'Done.' });`,
  'skills/triage/SKILL.md': `\uFEFF${skillFile('triage').replaceAll('\n', '\r\n')}`,
  'skills/triage/references/more.md': 'More on triage.',
  'server.cjs': SERVER,
  'plugin/server.cjs': SERVER,
};

export const DONE = { text: 'Done.' };

/**
 * Runs one tiny eval through the real command, once for each arm. An arm has `agent` (source code), `turns` (what the
 * scripted model replies) and any other keys of an experiment. Its system prompt names it, so that its requests can
 * be told from the others'.
 */
export async function runArms(arms, { files = {}, kind = sandbox, env = {} } = {}) {
  using root = tempDir({ ...FILES, ...files });
  for (const [name, { agent, turns: _, ...settings }] of Object.entries(arms)) {
    const keys = JSON.stringify({ systemPrompt: `You are in the arm <${name}>.`, ...settings }).replaceAll(
      '<root>',
      root.path,
    );
    root.write({
      [`experiments/${name}.ts`]: `import * as bench from 'drillbench';
        export default bench.defineExperiment({ agent: bench.${agent}, suite: 'tried', ...${keys} });`,
    });
  }
  const armOf = (request) => /You are in the arm <(.+?)>/.exec(request.system)?.[1];
  await using model = await startModelServer({
    script: (request) => arms[armOf(request)]?.turns?.[request.turn] ?? DONE,
  });
  const out = join(root.path, 'out');
  const suites = Object.values(arms).some(({ skills }) => skills) ? 'tried,no-skills' : 'tried';
  const common = ['--root', root.path, '--out', out, '--experiment-suite', suites, '--no-judge', '--concurrency', '2'];
  const { stderr } = await drillbenchJson(['eval', ...common, '--sandbox', kind, '--base-url', `${model.url}/v1`], {
    env: { ...model.env, AI_GATEWAY_API_KEY: 'made-up-vercel-key', AI_GATEWAY_BASE_URL: `${model.url}/v1`, ...env },
  });
  const batch = await findBatch(out);
  const records = Object.fromEntries(
    batch.manifest.trials.map((trial) => [trial.experiment, readRecord(batch, trial)]),
  );
  return {
    stderr,
    records,
    all: model.requests,
    requests: (name) => model.requests.filter((request) => armOf(request) === name),
  };
}

export const callsOf = (record) => record.transcript.filter(({ type }) => type === 'tool_call');

export type ArmsRun = Awaited<ReturnType<typeof runArms>>;
