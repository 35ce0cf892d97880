import { execFileSync } from 'node:child_process';
import axe from 'axe-core';
import { chromium } from 'playwright-core';
import { expect } from 'vitest';

const QUIET = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

/** It only catches a hang. */
const PATIENCE_MS = 60_000;

export function launchBrowser() {
  const executablePath = execFileSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).trim();
  return chromium.launch({ executablePath, args: QUIET });
}

/** A page that notes every console error, and every request that leaves its site. */
export async function openPage(browser, url, options = {}) {
  const page = await browser.newPage(options);
  page.setDefaultTimeout(PATIENCE_MS);
  const site = new URL('.', url).href;
  const problems = [];
  page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
  page.on('pageerror', (error) => problems.push(error.message));
  page.on('request', (request) => {
    if (!request.url().startsWith(site) || request.url().includes('planted'))
      problems.push(`asked for ${request.url()}`);
  });
  await page.goto(url);
  return { page, problems, [Symbol.asyncDispose]: () => page.close() };
}

export const card = (scope, name) => scope.getByRole('region', { name, exact: true });

/** The text of each match, on one line. */
export async function linesOf(locator) {
  await locator.first().waitFor();
  return (await locator.allInnerTexts()).map((text) => text.replace(/\s+/g, ' ').trim());
}

export const textOf = async (locator) => (await linesOf(locator)).join(' ');

export const eventually = (read) => expect.poll(read, { timeout: PATIENCE_MS });

export async function seriousAxeFindings(page) {
  await page.locator('h1').waitFor();
  await page.waitForFunction(() => !document.querySelector('.waiting'));
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}
