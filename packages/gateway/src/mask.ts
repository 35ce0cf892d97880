import { redact } from '#core';

/** Text as it may enter a sandbox. What only looks like a key is left, since it may be the task's own data. */
export function mask(text: string): string {
  return redact(text, { patterns: false });
}

/** Each string is masked before it is escaped, because a tool's result is often JSON inside JSON. */
export function maskedJson(value: unknown): string {
  return mask(JSON.stringify(value, (_key, member) => (typeof member === 'string' ? mask(member) : member)));
}
