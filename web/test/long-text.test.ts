import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, it } from 'vitest';
import { Code } from '../src/ui/code.tsx';
import { Prose } from '../src/ui/prose.tsx';

it.each([
  ['Markdown', Prose, '**bold** ', '<strong>'],
  ['code', Code, 'SELECT 1 ', 'data-token'],
])('formats %s of up to 20,000 characters, and shows more whole and plain', (_, component, start, formatted) => {
  const shown = (length) =>
    renderToStaticMarkup(createElement(component, { text: start.padEnd(length, 'x'), language: 'sql' }));
  expect(shown(20_000)).toContain(formatted);
  expect(shown(20_001)).toContain(`>${start.padEnd(20_001, 'x')}</pre>`);
});
