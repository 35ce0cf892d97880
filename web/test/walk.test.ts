import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { has } from '../../test/support/needs.ts';
import { tempDir } from '../../test/support/temp-dir.ts';
import { card, eventually, launchBrowser, linesOf, openPage, seriousAxeFindings, textOf } from './browser.ts';
import { writeHistory } from './made-up.ts';
import { type Site, startExport, startViewer } from './servers.ts';

const SITE = { title: 'Acme </title> "$&" evals', logo: 'logo.svg', method: 'We run it **every week**.</script>' };
const FAILED_TRIAL = '#/evals/cart-errors/otter-no-skills/0';
const PHONE = { viewport: { width: 390, height: 800 }, colorScheme: 'dark' };

describe.runIf(has('chromium')).each([
  ['the static export', startExport, PHONE],
  ['the viewer', startViewer, {}],
])('%s', (_name, start, screen) => {
  let root: ReturnType<typeof tempDir>;
  let site: Site;
  let browser: Browser;
  beforeAll(async () => {
    root = tempDir({
      'eval.config.json': JSON.stringify({ site: SITE }),
      'logo.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20"/>',
    });
    await writeHistory(root.path);
    site = await start(root.path);
    browser = await launchBrowser();
  });
  afterAll(async () => {
    await browser?.close();
    await site?.[Symbol.asyncDispose]();
    root[Symbol.dispose]();
  });

  test('leads from the leaderboard to a failing check and its transcript', async () => {
    await using tab = await openPage(browser, site.url);
    const { page } = tab;
    expect(await linesOf(page.locator('.models :is(.rank, th a, .rate strong)'))).toEqual([
      '1',
      'otter',
      '100%',
      '2',
      'heron',
      '50%',
      '2',
      'heron-no-skills',
      '50%',
      '4',
      'otter-no-skills',
      '0%',
    ]);
    expect(await textOf(page.locator('.models tr').first())).toMatch(/68–100% 16\/16 .* \$0\.90 3\.0s$/);
    expect(await linesOf(page.locator('.baselines :is(.rank, th a)'))).toEqual(['', 'reference']);
    expect(await textOf(card(page, 'Leaderboard'))).toContain('Ran 8 May 2026 · run ID 200 · published 16 May 2026');
    expect(await linesOf(card(page, 'Do skills help?').locator('.difference'))).toEqual([
      expect.stringMatching(/^heron against heron-no-skills .* 0 points −\d+ to \+\d+ Not distinguishable$/),
      expect.stringMatching(/^otter against otter-no-skills .* \+100 points \+\d+ to \+100 Helps$/),
    ]);
    await eventually(() => card(page, 'Pass rate against cost').locator('.recharts-symbols').count()).toBe(4);

    await card(page, 'Leaderboard').getByRole('link', { name: 'otter-no-skills' }).click();
    await page.getByRole('link', { name: '0/2: otter-no-skills on cart-errors' }).click();
    expect(await textOf(card(page, 'Prompt'))).toContain('What broke in cart-errors?');
    expect(await textOf(page.locator('[data-status=failed]'))).toBe('The culprit is named Expected cart Found search');

    await page.getByRole('link', { name: 'Open the transcript' }).click();
    const transcript = card(page, 'Transcript');
    await transcript.getByText('sql.sql').waitFor();
    expect(await transcript.getByRole('table').count()).toBe(0);
    await transcript.getByText('sql.sql').click();
    expect(await linesOf(transcript.locator('[data-token=keyword]'))).toContain('SELECT');
    expect((await linesOf(transcript.getByRole('row'))).slice(0, 2)).toEqual(['ServiceName failures', 'cart 412']);
    expect(await textOf(card(page, 'What the agent filed'))).toContain('Requests fail in search. Service search');
    expect(await textOf(card(page, 'Timeline'))).toMatch(/Model 900ms .* Tools 800ms in 2 calls Engine 150ms/);
    await eventually(() => card(page, 'The incident').locator('.recharts-reference-line').count()).toBe(2);
    expect(await textOf(card(page, 'The incident'))).toMatch(/True onset .*14:48 UTC Agent’s claim .*14:40 UTC/);

    await page.goBack();
    await card(page, 'Runs').waitFor();
    expect(tab.problems).toEqual([]);
  });

  test('filters the grid, and keeps the filters through a reload', async () => {
    await using tab = await openPage(browser, `${site.url}#/evals`);
    const { page } = tab;
    const size = () => textOf(page.locator('h2'));
    expect(await size()).toBe('8 evals by 5 experiments');
    await page.getByLabel('Stage').selectOption('resolve');
    await eventually(size).toBe('5 evals by 5 experiments');
    await page.getByLabel('Agent').selectOption('codex');
    await eventually(size).toBe('5 evals by 2 experiments');
    await page.getByLabel('Topic').selectOption('late-mail');
    await eventually(size).toBe('1 eval by 2 experiments');
    await page.reload();
    expect(await size()).toBe('1 eval by 2 experiments');
    await page.getByLabel('Product').selectOption('shop');
    await eventually(size).toBe('No result matches these filters');
    expect(tab.problems).toEqual([]);
  });

  test('opens a trial beside its twin, or any other, from a deep link', async () => {
    await using tab = await openPage(browser, `${site.url}#/evals/cart-errors/otter-no-skills/1`);
    const { page } = tab;
    await page.getByRole('link', { name: 'Compare with its twin' }).click();
    const heads = () => linesOf(page.locator('.side-head .row'));
    expect(await heads()).toEqual(['otter-no-skills Failed Run 1, seed 43', 'otter Passed Run 1, seed 43']);
    await eventually(() => card(page, 'Transcript').count()).toBe(2);
    await page.getByLabel('Beside').selectOption('heron');
    await eventually(heads).toContain('heron Failed Run 1, seed 43');
    await page.reload();
    expect(await heads()).toContain('heron Failed Run 1, seed 43');
    expect(tab.problems).toEqual([]);
  });

  test('marks a break in the history only where an eval changed', async () => {
    await using tab = await openPage(browser, `${site.url}#/history`);
    const { page } = tab;
    expect(await textOf(page.locator('.break'))).toContain('slow-search: the eval changed');
    await eventually(() => page.locator('.recharts-reference-line').count()).toBe(1);
    await page.getByLabel('Eval', { exact: true }).selectOption('cart-errors');
    await eventually(() => page.locator('.break, .recharts-reference-line').count()).toBe(0);
    await page.getByRole('link', { name: /^9 May 2026/ }).click();
    expect(await textOf(card(page, 'Leaderboard'))).toContain('run ID 100');
    expect(tab.problems).toEqual([]);
  });

  test('takes its title, logo and method from the config', async () => {
    await using tab = await openPage(browser, `${site.url}#/method`);
    const { page } = tab;
    expect(await textOf(card(page, 'What is measured'))).toContain('We run it every week.</script>');
    expect(await page.title()).toBe(`Method · ${SITE.title}`);
    expect(await page.locator('.brand img').evaluate((image) => image.naturalWidth)).toBe(40);
    expect(await textOf(card(page, 'What each experiment is given'))).toMatch(
      /local\/otter Skills triage .* docs\.example\.com/,
    );
    expect(await textOf(card(page, 'Fetch the data'))).toContain(`curl -s ${site.url}results/latest.json`);
    expect(tab.problems).toEqual([]);
  });

  test('shows the HTML, images and links of an answer or a tool result as text', async () => {
    await using tab = await openPage(browser, site.url + FAILED_TRIAL);
    const { page } = tab;
    await page.getByText('sql.sql').click();
    await page.getByText('cat notes.md').click();
    await page.getByRole('cell', { name: '<img src="/planted.png">' }).waitFor();
    await page.locator('pre', { hasText: '![tracker]' }).waitFor();
    expect(await textOf(card(page, 'Final answer'))).toMatch(
      /<script>.* \[image: tracker, \/planted.png\] and a link \(/,
    );
    expect(await page.locator('.card :is(img, script, a)').count()).toBe(0);
    expect(await page.evaluate(() => window.planted)).toBeUndefined();
    expect(tab.problems).toEqual([]);
  });

  test('has no serious accessibility fault, and no view is wider than the screen', async () => {
    const views = [
      '#/',
      '#/evals',
      '#/evals/cart-errors',
      '#/evals/cart-errors/heron',
      FAILED_TRIAL,
      `${FAILED_TRIAL}/compare`,
      '#/history',
      '#/method',
    ];
    await using tab = await openPage(browser, site.url, screen);
    const { page } = tab;
    for (const view of start === startViewer ? [...views, '#/batches', '#/batches/twins'] : views) {
      await page.goto(site.url + view);
      await page.reload();
      if (view === FAILED_TRIAL) await page.getByText('sql.sql').click();
      expect(await seriousAxeFindings(page), view).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), view).toBe(0);
    }
    expect(tab.problems).toEqual([]);
  });
});
