import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { drillbench, drillbenchJson } from './drillbench.ts';
import { has } from './needs.ts';
import { tempDir } from './temp-dir.ts';

export const prompt = (frontmatter = '', body = 'Write hi to out.txt.') =>
  `---\nsuite: benchmark\nstage: build\n${frontmatter}${frontmatter && '\n'}---\n${body}\n`;

const writes = (word) =>
  `import { writeFileSync } from 'node:fs';\nexport default async () => { writeFileSync('out.txt', '${word}'); return 'wrote ${word}'; };`;

/** The files of an eval that needs no provider: the agent must write "hi" to a file. */
export const greetingEval = (id = 'greet', frontmatter = '') => ({
  [`evals/${id}/PROMPT.md`]: prompt(frontmatter),
  [`evals/${id}/EVAL.ts`]: `import type { Scorer } from 'drillbench';
    export default (async (ctx) => {
      const found = (await ctx.sandbox.exec('cat out.txt')).stdout.trim();
      return [{ name: 'the file says hi', passed: found === 'hi', expected: 'hi', found }];
    }) satisfies Scorer;`,
  [`evals/${id}/SOLUTION.ts`]: writes('hi'),
  [`evals/${id}/wrong/1-another-word.ts`]: writes('ho'),
});

/** The quickest sandbox here, for tests that are not about isolation. */
export const quickSandbox = ['--sandbox', has('bubblewrap') ? 'bubblewrap' : 'none'];

/** A folder of evals, and the real command run in it. */
export function smallRoot(files = greetingEval()) {
  const dir = tempDir(files);
  const batches = () =>
    readdirSync(join(dir.path, '.eval-runs'))
      .filter((name) => /^\d/.test(name))
      .sort();
  return {
    ...dir,
    run: (args, options) => drillbench(args, { cwd: dir.path, ...options }),
    json: (args, options) => drillbenchJson(args, { cwd: dir.path, ...options }),
    eval: (args, options) => drillbenchJson(['eval', ...quickSandbox, ...args], { cwd: dir.path, ...options }),
    batches,
    /** A file of the latest batch, such as `greet/naive/0.json`. */
    stored: (path) => JSON.parse(readFileSync(join(dir.path, '.eval-runs', batches().at(-1), path), 'utf8')),
  };
}

export const statuses = ({ json }) => json.trials.map((trial) => `${trial.experiment} ${trial.status}`);
