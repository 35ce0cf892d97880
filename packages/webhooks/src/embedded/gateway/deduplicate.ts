import { fingerprint } from '#core';
import type { Hub } from '../hub.ts';
import type { RequestData } from '../model/history.ts';
import type { DeduplicateRule } from '../model/rules.ts';
import { removeAt, requestSteps, valuesAt } from './field-path.ts';

function keyOf({ headers, body, parsed_query, path }: RequestData, rule: DeduplicateRule): unknown {
  const whole = { headers, body, parsed_query, path };
  if (rule.include_fields?.length) return rule.include_fields.map((field) => valuesAt(whole, requestSteps(field)));
  const rest = structuredClone(whole);
  for (const field of rule.exclude_fields ?? []) removeAt(rest, requestSteps(field));
  return rest;
}

/** The earlier request that this one repeats on a connection. Otherwise this one opens a new window. */
export function findOriginal(
  hub: Hub,
  rule: DeduplicateRule,
  { connectionId, requestId, data }: { connectionId: string; requestId: string; data: RequestData },
): string | undefined {
  const id = fingerprint([connectionId, rule.include_fields, rule.exclude_fields, keyOf(data, rule)]);
  const seen = hub.store.duplicates.get(id);
  const now = hub.clock.now();
  if (seen && seen.requestId !== requestId && now - seen.at < rule.window) return seen.requestId;
  hub.store.duplicates.set(id, { id, requestId, at: now });
  return undefined;
}
