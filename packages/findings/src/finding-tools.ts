import { z } from 'zod';
import { defineTool, type ToolServer } from '#core';
import { findingInputSchema } from './finding.ts';
import type { FindingStore } from './finding-store.ts';

const id = z.string().describe('The id that file_finding returned.');
const correction = findingInputSchema.partial().extend({
  id,
  clear: z.array(findingInputSchema.keyof()).optional().describe('Fields to empty.'),
});

export function findingTools(store: FindingStore): ToolServer {
  return {
    offered: 'always',
    tools: [
      defineTool({
        name: 'file_finding',
        description:
          'File one conclusion. File one finding for each separate thing you found, never alternative guesses at the ' +
          'same thing, and fill in every field that applies and that the data supports.',
        input: findingInputSchema,
        run: (input) => store.file(input),
      }),
      defineTool({
        name: 'correct_finding',
        description: 'Change a finding. Each field given replaces the old value, and the rest stay.',
        input: correction,
        run: ({ id, clear = [], ...changes }) =>
          store.correct(id, { ...Object.fromEntries(clear.map((field) => [field, null])), ...changes }),
      }),
      defineTool({
        name: 'withdraw_finding',
        description: 'Remove a finding that you no longer stand by.',
        input: z.strictObject({ id }),
        run: (input) => store.withdraw(input.id),
      }),
      defineTool({
        name: 'list_findings',
        description: 'The findings filed so far.',
        input: z.strictObject({}),
        run: () => store.list(),
      }),
    ],
  };
}
