import { expect, it } from 'vitest';
import { Journal } from '../src/journal.ts';
import { MAX_CALLS, MAX_LOGGED_CHARS, MAX_TRIAL_LOG_CHARS, SHORT_CHARS } from '../src/limits.ts';

it('refuses a call that it has no room to log', () => {
  const journal = new Journal();
  const call = () => journal.end(journal.begin(journal.httpCalls, (timed) => timed));
  for (let i = 0; i < MAX_CALLS; i++) call();
  expect(call).toThrow('has made its 20000 calls');
});

it('keeps only the start of each text once the trial has logged its share', () => {
  const journal = new Journal();
  const text = 'x'.repeat(MAX_LOGGED_CHARS);
  for (let logged = 0; logged <= MAX_TRIAL_LOG_CHARS; logged += text.length) expect(journal.clip(text)).toBe(text);
  expect(journal.clip(text)).toBe(`${'x'.repeat(SHORT_CHARS)}… [cut from ${text.length} characters]`);
});

it('logs only so many queries of one call', () => {
  const call = { id: 'a', queries: [] };
  const context = new Journal().contextFor(call, true, AbortSignal.abort());
  for (let i = 0; i < 201; i++) context.noteQuery({ sql: `SELECT ${i}` });
  expect(call.queries.at(-1).sql).toBe('SELECT 199');
});
