import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { repoRoot } from '../../../test/support/drillbench.ts';
import { quickSandbox, smallRoot } from '../../../test/support/small-root.ts';

const page = readFileSync(join(repoRoot, 'docs', 'telemetry-scenarios.md'), 'utf8');

it('takes a reader from an empty folder to a validated eval', async () => {
  const files = [...page.matchAll(/^`(evals\/\S+)`\n\n```\w+\n(.*?)^```$/gms)].map(([, path, text]) => [path, text]);
  const [query, validate] = [...page.matchAll(/^drillbench (.+)$/gm)].map(([, line]) =>
    [...line.matchAll(/"([^"]*)"|\S+/g)].map(([word, quoted]) => quoted ?? word),
  );
  expect(files).toHaveLength(5);
  using root = smallRoot(Object.fromEntries(files));

  const services = (await root.json(query)).json.map(({ ServiceName }) => ServiceName);
  expect(services.sort()).toEqual(['guests', 'invoices', 'rates', 'rooms', 'web']);
  const { json, exitCode } = await root.json([...validate, ...quickSandbox]);
  expect(json.evals).toMatchObject([{ id: 'slow-booking', ok: true, problems: [] }]);
  expect(exitCode).toBe(0);
});
