import { distance } from 'fastest-levenshtein';
import { z } from 'zod';

export const text = z.string().regex(/\S/, 'give some text');

/** A number or a switch is as good as its text, since a process or a request only ever sees text. */
export const scalar = z.preprocess(
  (value) => (typeof value === 'number' || typeof value === 'boolean' ? String(value) : value),
  z.string(),
);

/** A table whose keys must fit a pattern. zod's own check of keys does not say what would be right. */
export function tableOf<Value extends z.ZodType>(value: Value, keys: RegExp, remedy: string) {
  return z.record(z.string(), value).superRefine((table, context) => {
    for (const key of Object.keys(table).filter((name) => !keys.test(name))) {
      context.addIssue({ code: 'unrecognized_keys', keys: [key], message: `the name "${key}" will not do; ${remedy}` });
    }
  });
}

export const headers = tableOf(
  scalar,
  /^[\w!#$%&'*+.^`|~-]+$/,
  "a header's name has only letters, digits and hyphens",
).superRefine((table, context) => {
  // Reported on the table, so that the value, which is often a credential, is not printed.
  for (const [name, value] of Object.entries(table)) {
    if (/[^\t\x20-\x7e\xa0-\xff]/.test(value)) context.addIssue(`give ${name} one line of Latin-1 text`);
  }
});

/** The URL with each `${NAME}` stood in for, or undefined when it is no HTTP URL. */
export function parseHttpUrl(url: string): URL | undefined {
  const filled = url.replace(/^\$\{[^}]*\}/, 'http://variable').replace(/\$\{[^}]*\}/g, '1');
  return /^https?:\/\//i.test(filled) && URL.canParse(filled) ? new URL(filled) : undefined;
}

export const httpUrl = z
  .string()
  .trim()
  .refine((url) => parseHttpUrl(url) !== undefined, 'give a URL that starts with http:// or https://');

/**
 * An object that ignores keys meant for other tools, but not a slip of the pen in one of its own: a misspelt
 * allow-list would otherwise allow every tool.
 */
export function tolerantObject<Shape extends z.ZodRawShape>(shape: Shape) {
  const known = Object.keys(shape);
  const bare = (key: string): string => key.toLowerCase().replace(/[_-]/g, '');
  return z.looseObject(shape).superRefine((value, context) => {
    for (const key of Object.keys(value).filter((name) => !known.includes(name))) {
      const meant = known.find((name) => distance(bare(key), bare(name)) <= (name.length > 5 ? 2 : 1));
      if (meant === undefined) continue;
      context.addIssue({
        code: 'unrecognized_keys',
        keys: [key],
        message: `unknown key "${key}"; did you mean ${meant}?`,
      });
    }
  });
}
