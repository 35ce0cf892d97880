import { expect, it } from 'vitest';
import { z } from 'zod';
import { readFrontmatter, readJson } from '#core';
import { tempDir } from '../../../test/support/temp-dir.ts';

it('reads frontmatter that was pasted with no-break spaces, and keeps those in its text', async () => {
  const pasted = '---\nstage: build\ncriteria:\n  - a b\n  - c\n---\n- Go on.'.replaceAll(' ', '\u00a0');
  using dir = tempDir({ 'PROMPT.md': pasted });
  expect(await readFrontmatter(`${dir.path}/PROMPT.md`)).toEqual({
    data: { stage: 'build', criteria: ['a\u00a0b', 'c'] },
    body: '-\u00a0Go\u00a0on.',
  });
});

it.each([
  ['{\n  "hyperdxApi": {\n    "accessKey": canary-5d1c-unquoted\n  }\n}', 3],
  ['canary', 1],
])('names the line of bad JSON without quoting the file', async (text, line) => {
  using dir = tempDir({ 'a.json': text });
  const { message } = await readJson(`${dir.path}/a.json`, z.unknown()).catch((error) => error);
  expect(message).toContain(`near line ${line})`);
  expect(message).not.toContain('canary');
});

it('lists 20 problems of a file, and counts the rest', async () => {
  using dir = tempDir({ 'a.json': JSON.stringify(Array(1000).fill(1)) });
  const { problems } = await readJson(`${dir.path}/a.json`, z.array(z.string())).catch((error) => error);
  expect([problems.length, problems.at(-1)]).toEqual([21, expect.stringContaining('and 980 more problems')]);
});
