import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { claimBatch } from '../../packages/cli/src/batch/claim-batch.ts';
import { writeBatch } from '../../packages/reports/test/make-batch.ts';
import { has } from '../../test/support/needs.ts';
import { smallRoot } from '../../test/support/small-root.ts';
import { card, eventually, launchBrowser, linesOf, openPage, textOf } from './browser.ts';
import { writeBareSnapshot, writeTwins } from './made-up.ts';
import { type Site, startViewer } from './servers.ts';

describe.runIf(has('chromium'))('the viewer', () => {
  let root: ReturnType<typeof smallRoot>;
  let site: Site;
  let browser: Browser;
  const inRoot = (path) => join(root.path, path);
  const open = (view = '') => openPage(browser, site.url + view);
  beforeAll(async () => {
    root = smallRoot();
    site = await startViewer(root.path);
    browser = await launchBrowser();
  });
  afterAll(async () => {
    await browser?.close();
    await site?.[Symbol.asyncDispose]();
    root[Symbol.dispose]();
  });

  test('follows a first user from an empty folder to published baselines', async () => {
    await using tab = await open();
    const { page } = tab;
    await page.getByText('No batch has been run yet').waitFor();
    await root.eval(['--experiment', 'reference,naive']);
    await page.getByRole('link', { name: root.batches()[0] }).click();
    await page.getByRole('link', { name: 'the file says hi' }).click();
    expect(await textOf(card(page, 'Checks'))).toContain('Expected hi Found ho');
    expect(await textOf(card(page, 'Final answer'))).toContain('wrote ho');

    await root.run(['export-results']);
    await page.goto(site.url);
    expect(await textOf(page.locator('.notice'))).toMatch(/^No model has been run\..* eval --suite benchmark --model /);
    expect(await linesOf(page.locator('.baselines th a'))).toEqual(['reference', 'naive']);
    expect(await page.locator('.models tr, .rank [data-first]').count()).toBe(0);
    expect(tab.problems).toEqual([]);
  });

  test('compares a batch with the baseline that the reader picks, and breaks it down', async () => {
    await writeTwins(inRoot('.eval-runs'));
    await using tab = await open('#/batches/twins');
    const { page } = tab;
    const verdicts = () => textOf(card(page, 'Verdicts').locator('.difference'));
    expect(await verdicts()).not.toContain('against otter ');
    await page.getByLabel('Compare with').selectOption('otter');
    await eventually(verdicts).toMatch(/heron against otter 100% 50% .*?−50 points/);
    await page.reload();
    expect(await verdicts()).toContain('heron against otter ');
    expect(await linesOf(card(page, 'Breakdown').getByRole('row'))).toEqual(
      expect.arrayContaining([
        'The culprit is named 0/2 0/2 2/2 0/2 2/2',
        'Is clear 0.20 0.20 0.90 0.20 0.90',
        'Read the metrics 0/2 0/2 2/2 0/2 2/2',
      ]),
    );
    expect(tab.problems).toEqual([]);
  });

  test("heads a matrix's columns with only what varies", async () => {
    const arms = ['sql/x+none', 'sql/x+hooks'];
    await writeBatch(inRoot('.eval-runs'), { id: 'matrix', evals: ['only'], arms });
    await using tab = await open('#/batches/matrix/evals');
    const heads = tab.page.locator('.arm-head');
    expect(await linesOf(heads)).toEqual(['none', 'hooks']);
    expect(await heads.evaluateAll((all) => all.map(({ title }) => title))).toEqual(arms);
  });

  test('updates a running batch without a reload', async () => {
    const out = inRoot('.eval-runs');
    const batch = await writeTwins(out, { id: 'live', manifest: { finishedAt: null }, recorded: () => false });
    await using tab = await open('#/batches/live');
    const head = () => textOf(tab.page.locator('.page-head'));
    expect(await head()).toContain('Unfinished 0 of 80 trials recorded');
    const claim = await claimBatch(batch);
    await writeTwins(out, { id: 'live', manifest: { finishedAt: null }, recorded: ({ run }) => run === 0 });
    await eventually(head).toContain('Running 40 of 80 trials recorded');
    await writeTwins(out, { id: 'live' });
    claim[Symbol.dispose]();
    await eventually(head).toContain('Finished 80 trials recorded');
    expect(tab.problems).toEqual([]);
  });

  test('pages and searches a transcript of 5,000 steps', async () => {
    const transcript = Array.from({ length: 5000 }, (_, i) => ({
      type: 'message',
      role: 'assistant',
      content: `Thought ${i + 1}.`,
    }));
    await writeBatch(inRoot('.eval-runs'), {
      id: 'long',
      evals: ['Odd name/?#%'],
      arms: ['a/b'],
      trial: () => ({ transcript }),
    });
    await using tab = await open('#/batches/long/evals');
    const { page } = tab;
    await page.getByRole('link', { name: '1/1' }).click();
    await page.getByRole('link', { name: 'Open the transcript' }).click();
    expect(await linesOf(page.locator('.message'))).toHaveLength(100);
    await page.getByRole('button', { name: 'Last' }).first().click();
    await page.reload();
    await page.getByText('Thought 5000.').waitFor();
    await page.getByLabel('Search the transcript').fill('thought 2345');
    await eventually(() => linesOf(page.locator('.message .prose'))).toEqual(['Thought 2345.']);
    expect(tab.problems).toEqual([]);
  });

  test("shows a snapshot in Hookdeck Evals' format", async () => {
    writeBareSnapshot(inRoot('results'), {
      ...{ a: '1110', 'a-no-skills': '1000', b: '1111', 'b-no-skills': '1111', c: '0100', 'c-no-skills': '1100' },
    });
    await using tab = await open();
    const { page } = tab;
    expect(await textOf(page.locator('.models :is(th a, .rate strong)'))).toBe(
      'b 100% b-no-skills 100% a 75% c-no-skills 50% a-no-skills 25% c 25%',
    );
    expect(await linesOf(page.locator('.difference strong'))).toEqual([
      'a',
      '+50 points',
      'b',
      '0 points',
      'c',
      '−25 points',
    ]);
    expect(await textOf(card(page, 'Leaderboard'))).toContain('by run ID 77');
    await page.getByRole('link', { name: 'the route works' }).first().click();
    expect(await textOf(card(page, 'Checks'))).toContain('one request was sent');
    await page.getByText('No transcript was published').waitFor();
    expect(tab.problems).toEqual([]);
  });

  test.each([
    ['results/latest.json', '{"schemaVersion": 1, "res', '#/', 'results/latest.json is not valid JSON'],
    ['results/latest.json', '{"schemaVersion": 9}', '#/', 'not in the expected format (schemaVersion'],
    ['results/latest.json', null, '#/evals', 'No results have been published yet'],
    ['results/index.json', null, '#/history', 'results/index.json was not found'],
    ['.eval-runs/hurt/eval-0/a/0.json', '{', '#/batches/hurt/evals/eval-0/a/0', 'cannot be read'],
    ['.eval-runs/hurt/eval-0/a/0.json', '{', '#/batches/hurt', 'One trial counts as an error'],
    ['.eval-runs/hurt/eval-0/a/0.json', '{', '#/batches/hurt/evals/eval-1/a/0', 'Go to the transcript'],
    ['.eval-runs/hurt/eval-0/a/0.json', null, '#/batches/hurt/evals/eval-0/a/0', 'no run on this eval'],
    ['.eval-runs/hurt/batch.json', '[]', '#/batches', 'Unreadable'],
    ['.eval-runs/hurt/batch.json', null, '#/batches/hurt', 'was not found'],
  ])('says what is wrong when %s holds %j', async (file, content, view, message) => {
    await writeBatch(inRoot('.eval-runs'), { id: 'hurt' });
    if (content === null) rmSync(inRoot(file), { force: true });
    else root.write({ [file]: content });
    await using tab = await open(view);
    await eventually(() => textOf(tab.page.locator('main'))).toContain(message);
  });
});
