import { readFileSync } from 'node:fs';
import type { SolutionContext } from 'drillbench';

/** The draft, and the operator that its pattern's anchors call for. */
export function readDraft() {
  const draft: { body: Record<string, { $regex: string }> } = JSON.parse(readFileSync('draft-filter.json', 'utf8'));
  const [[field, { $regex: pattern }] = ['', { $regex: '' }]] = Object.entries(draft.body);
  const operator = !pattern.endsWith('$') ? '$startsWith' : pattern.startsWith('^') ? '$in' : '$endsWith';
  return { draft, field, pattern, operator };
}

/** Files whether regular expressions are supported, and returns the same in words. */
export async function answer(
  { callTool }: SolutionContext,
  supported: boolean,
  advice = `Use ${readDraft().operator}.`,
): Promise<string> {
  const summary = `${supported ? 'Yes, filters support' : 'No, filters do not support'} regular expressions. ${advice}`;
  await callTool('file_finding', { verdict: supported ? 'supported' : 'unsupported', summary });
  return summary;
}
