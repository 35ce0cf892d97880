import { parse } from 'csv-parse/sync';
import * as fc from 'fast-check';
import { XMLParser, XMLValidator } from 'fast-xml-parser';
import stringWidth from 'string-width';
import { describe, expect, it } from 'vitest';
import { registerSecret } from '#core';
import { compare, readResults, renderMarkdown, renderTerminal, renderTrials, summarise } from '#reports';
import { tempDir } from '../../../test/support/temp-dir.ts';
import { makeResults, writeBatch } from './make-batch.ts';

const AWKWARD =
  '=HYPERLINK("x") | <script>alert(1)</script> ![i](http://x.test/i) ]]> &amp; \u001b[2J\u0007\n"two", lines';
const awkward = {
  arms: ['a', 'b|<i>'],
  evals: ['=cmd', 'plain'],
  trial: ({ experiment }) =>
    experiment === 'a'
      ? { status: 'failed', answer: AWKWARD, checks: [{ name: 'a | b', passed: false, found: AWKWARD }] }
      : true,
};

describe('awkward text stays text', () => {
  it('in the terminal', () => {
    const text = renderTerminal(summarise(makeResults(awkward)), { width: 300 });
    expect(text).toContain('<script>alert(1)</script>');
    expect(text.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
  });

  it('in Markdown', () => {
    const text = renderMarkdown(summarise(makeResults(awkward)));
    expect(text).toContain('\\| &lt;script&gt;alert(1)&lt;/script&gt; !\\[i\\](http\\://x.test/i)');
    expect(text).not.toContain('<');
    const tables = text
      .trim()
      .split('\n\n')
      .filter((block) => block.startsWith('|'));
    expect(tables.length).toBeGreaterThan(5);
    for (const table of tables)
      expect(new Set(table.split('\n').map((line) => line.split(/(?<!\\)\|/).length)).size).toBe(1);
  });

  it('in CSV and JUnit', async () => {
    using out = tempDir();
    const batch = await writeBatch(out.path, awkward);
    const printable = AWKWARD.replace(/[^\P{Cc}\n]/gu, '\ufffd');
    const rows = parse(await renderTrials('csv', readResults(batch), batch), { columns: true });
    expect(rows).toHaveLength(4);
    expect(rows[0]).toMatchObject({
      eval: "'=cmd",
      status: 'failed',
      answer: `'${printable}`,
      costUsd: '0.5',
      judgedScore: '',
    });

    const xml = await renderTrials('junit', readResults(batch), batch);
    expect(XMLValidator.validate(xml)).toBe(true);
    const { testsuites } = new XMLParser({ ignoreAttributes: false }).parse(xml);
    expect(testsuites).toMatchObject({ '@_tests': '4', '@_failures': '2' });
    expect(testsuites.testsuite[0].testcase[0]['system-out']).toBe(printable);
  });
});

it('cuts an answer at 32,000 characters in CSV and JUnit', async () => {
  using out = tempDir();
  const batch = await writeBatch(out.path, { evals: 1, arms: ['a'], trial: () => ({ answer: 'x'.repeat(1e6) }) });
  for (const format of ['csv', 'junit'])
    expect(/x{100,}/.exec(await renderTrials(format, readResults(batch), batch))[0].length).toBe(32_000);
});

it('tells errors and skips from failures in JUnit', async () => {
  const trial = ({ run }) => ({ status: ['passed', 'failed', 'error', 'skipped'][run] });
  const xml = await renderTrials('junit', makeResults({ evals: 1, arms: ['a'], runs: 4, trial }));
  const { testcase } = new XMLParser().parse(xml).testsuites.testsuite;
  expect(testcase.map((one) => Object.keys(one))).toEqual([[], ['failure'], ['error'], ['skipped']]);
});

it('fits any terminal, whatever the names', async () => {
  const names = fc.uniqueArray(fc.string({ unit: 'grapheme', minLength: 1, maxLength: 60, size: 'max' }), {
    minLength: 1,
    maxLength: 5,
  });
  await fc.assert(
    fc.property(names, names, fc.integer({ min: 40, max: 160 }), (evals, arms, width) => {
      const results = makeResults({ evals, arms, runs: 2, trial: ({ run }) => run === 0 });
      const text =
        renderTerminal(summarise(results), { width }) +
        renderTerminal(compare(makeResults({ evals, arms }), results), { width });
      expect(text.split('\n').filter((line) => stringWidth(line) > width)).toEqual([]);
    }),
    { seed: 1, numRuns: 15 },
  );
}, 60_000);

it('labels a baseline wherever it is named', async () => {
  const results = makeResults({
    arms: [{ name: 'noop', kind: 'baseline' }, 'b'],
    trial: (key) => key.experiment === 'b',
  });
  const report = summarise(results);
  const changes = compare(makeResults({ arms: [{ name: 'noop', kind: 'baseline' }] }), results);
  for (const text of [
    renderTerminal(report, { width: 200 }),
    renderMarkdown(report),
    renderMarkdown(changes),
    await renderTrials('junit', results),
  ]) {
    expect(text).toContain('noop (baseline)');
    expect(text).not.toMatch(/noop(?! \(baseline\)|\/)/);
  }
});

it('masks a secret before escaping could hide it', () => {
  registerSecret('hunter2_very_secret');
  const report = summarise(makeResults({ trial: () => ({ status: 'error', reason: 'refused hunter2_very_secret' }) }));
  expect(renderMarkdown(report) + renderTerminal(report)).not.toContain('hunter2');
});

describe('a report of baselines alone', () => {
  const arms = ['reference', 'naive', 'noop'].map((name) => ({ name, kind: 'baseline' }));

  it('fits one screen however many evals there are, and names the exceptions', () => {
    const trial = (key) => key.experiment === 'reference' && key.eval !== 'eval-7';
    const report = summarise(makeResults({ arms, evals: 34, trial }));
    const text = renderTerminal(report);
    expect(text).toMatch(/^eval-7 +0\/1 +0\/1 +0\/1\neach of the other 33 evals +1\/1 +0\/1 +0\/1$/m);
    expect(text).toMatch(/^- noop \(baseline\) against reference \(baseline\): −97 points \(.*\): hurts$/m);
    expect(text.split('\n').length).toBeLessThan(35);
    expect(renderMarkdown(report)).toContain('| eval-33 | 1/1 | 0/1 | 0/1 |');
  });

  it('does not advise running scripts again', () => {
    const text = renderTerminal(
      summarise(makeResults({ arms, evals: 1, trial: (key) => key.experiment === 'reference' })),
    );
    expect(text).toContain('): not distinguishable\n');
    expect(text).not.toContain('more run');
  });
});

it('puts first the check that fails in the most experiments', () => {
  const trial = (key) => key.eval !== 'eval-2' && !(key.eval === 'eval-0' && key.experiment === 'a');
  const text = renderTerminal(summarise(makeResults({ evals: 3, arms: ['a', 'b', 'c'], trial })), { width: 200 });
  expect(text).toMatch(
    /Checks that fail most\n- eval-2: ".+" failed 3 times, in 3 experiments .*\n- eval-0, a: ".+" failed 1 of 1/,
  );
});
