import { parseArgs } from 'node:util';
import { z } from 'zod';
import { scratchRoot } from '../command.ts';

const text = { type: 'string' } as const;
const count = z.coerce.number().int().positive();
export const settings = z
  .object({
    sandbox: z.enum(['bubblewrap', 'docker']).default('bubblewrap'),
    seed: count.default(1),
    kills: count.default(50),
    trials: count.min(200).multipleOf(2).default(2000),
  })
  .parse(parseArgs({ options: { sandbox: text, seed: text, kills: text, trials: text } }).values);

/** Under `--expose-gc` it also notes what the command holds, 40 times in a batch and after the last. */
const PROVIDER = `import { appendFileSync, readdirSync } from 'node:fs';
import { createRandom, defineProvider, defineTool, z } from 'drillbench';

let trials = 0;
function sample(ownTimers = 0) {
  if (!globalThis.gc) return;
  globalThis.gc();
  const { heapUsed, external, rss } = process.memoryUsage();
  const kinds = process.getActiveResourcesInfo();
  const held = { files: readdirSync('/proc/self/fd').length, handles: kinds.length - ownTimers, kinds };
  appendFileSync('samples.jsonl', JSON.stringify({ trials, live: heapUsed + external, rss, ...held }) + '\\n');
}

export default defineProvider({
  name: 'safe',
  async lease({ seed }) {
    if (trials++ % ${Math.floor(settings.trials / 40)} === 0) sample();
    const safe = { code: createRandom(seed, 'code').pick([1, 2, 3]), tried: 0 };
    const tools = [
      defineTool({ name: 'read_code', description: 'Reads the code.', input: z.object({}), run: () => safe }),
      defineTool({ name: 'enter_code', description: 'Enters a code.', input: z.object({ tried: z.number() }),
        run: (input) => Object.assign(safe, input) }),
    ];
    return { toolServers: { safe: { offered: 'always', tools } }, state: () => safe, context: { safe } };
  },
  // The command's last file request counts as active until its callback has returned.
  close: () => new Promise((done) => setTimeout(() => done(sample(1)), 200)),
});`;

/** One eval, whose trials use a project, the gateway and the sandbox. Its hasty solution is right on some seeds. */
export function tinyRoot(): ReturnType<typeof scratchRoot> {
  const enters = (code: string): string =>
    `export default async ({ callTool }) => { await callTool('enter_code', { tried: ${code} }); return 'Done.'; };`;
  return scratchRoot({
    'providers/safe.ts': PROVIDER,
    'evals/open/PROMPT.md': '---\nsuite: benchmark\nstage: build\nprovider: safe\n---\nOpen the safe.',
    'evals/open/EVAL.ts': `export default async ({ safe, sandbox }) => [
      { name: 'the code is right', passed: safe.tried === safe.code, expected: String(safe.code) },
      { name: 'the sandbox is up', passed: (await sandbox.exec('true')).ok, guard: true },
    ];`,
    'evals/open/SOLUTION.ts': enters("(await callTool('read_code', {})).code"),
    'evals/open/wrong/1-guess.ts': enters('1'),
  });
}
