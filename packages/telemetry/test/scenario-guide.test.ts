import { expect, it } from 'vitest';
import { readPage, shownCommands } from '../../../test/support/shown-commands.ts';
import { quickSandbox, smallRoot } from '../../../test/support/small-root.ts';

const PAGE = 'docs/telemetry-scenarios.md';

it('takes a reader from an empty folder to a validated eval', async () => {
  const files = [...readPage(PAGE).matchAll(/^`(evals\/\S+)`\n\n```\w+\n(.*?)^```$/gms)].map(([, path, text]) => [
    path,
    text,
  ]);
  const [query, validate] = shownCommands(PAGE);
  expect(files).toHaveLength(5);
  using root = smallRoot(Object.fromEntries(files));

  const services = (await root.json(query)).json.map(({ ServiceName }) => ServiceName);
  expect(services.sort()).toEqual(['guests', 'invoices', 'rates', 'rooms', 'web']);
  const { json, exitCode } = await root.json([...validate, ...quickSandbox]);
  expect(json.evals).toMatchObject([{ id: 'slow-booking', ok: true, problems: [] }]);
  expect(exitCode).toBe(0);
});
