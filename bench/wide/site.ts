import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { writeMadeUpBatch } from '../made-up-batch.ts';
import { type Benchmark, repeat } from '../row.ts';
import { usageOf } from '../usage.ts';
import { openFolder } from './_folder.ts';
import { addCost, type Costs, growthOf } from './_growth.ts';

const USUAL = { evals: 40, trials: 480, steps: 100 };
const SNAPSHOTS = 3;
const MOST_MS = 5000;
const OF_RESULTS = [
  '',
  'evals',
  'evals/eval-0',
  'evals/eval-0/a',
  'evals/eval-0/a/0',
  'evals/eval-0/a/0/compare',
  'method',
];
const VIEWS = [...OF_RESULTS, 'history', 'batches', 'batches/b0', 'batches/b0/evals', 'batches/b0/evals/eval-0/a/0'];

/** Each view in a new tab, until nothing is loading and a frame is drawn. The time is Chromium's and the viewer's. */
const site: Benchmark = ({ quick }) =>
  growthOf(async (times) => {
    const costs: Costs = new Map();
    await using folder = await openFolder(costs);
    const size = { evals: USUAL.evals * times, trials: USUAL.trials * times, steps: USUAL.steps * times };
    await repeat(SNAPSHOTS, async (i) => {
      await writeMadeUpBatch(join(folder.path, '.eval-runs'), { id: `b${i}`, ...size });
      await folder.run(['export-results', `b${i}`]);
    });
    await using viewer = await folder.serve(['web', '--port', '0'], /The viewer is at (\S+)\n/);
    const executablePath = execFileSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).trim();
    await using browser = await chromium.launch({ executablePath, args: ['--disable-gpu'] });

    await repeat(quick ? 1 : 3, async () => {
      for (const view of VIEWS) {
        await using page = await browser.newPage({ bypassCSP: true });
        page.setDefaultTimeout(300_000);
        const { childCpuMs } = await usageOf(async () => {
          await page.goto(`${viewer.found}#/${view}`);
          await page.waitForFunction("document.querySelector('h1') && !document.querySelector('.waiting')");
          await page.evaluate('new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))');
        });
        addCost(costs, `#/${view}`, { cpuMs: childCpuMs });
        if (await page.getByRole('alert').filter({ hasText: /\S/ }).count())
          throw new Error(`#/${view} shows a problem`);
      }
    });
    return costs;
  }, MOST_MS);

export default site;
