import type { z } from 'zod';
import { ConfigError } from '../errors.ts';
import { either, suggest } from './suggest.ts';

const MOST_PROBLEMS = 20;

/** Checks a value against a schema, and throws one `ConfigError` problem per bad field, each starting with `where`. */
export function parseWith<Schema extends z.ZodType>(schema: Schema, value: unknown, where: string): z.output<Schema> {
  const quick = schema.safeParse(value);
  if (quick.success) return quick.data;
  const issues = schema.safeParse(value, { reportInput: true, error: remedy }).error?.issues ?? [];
  const problems = issues.slice(0, MOST_PROBLEMS).map(describe);
  if (issues.length > MOST_PROBLEMS) problems.push(`and ${issues.length - MOST_PROBLEMS} more problems`);
  throw new ConfigError(problems.map((problem) => `${where}: ${problem}`));
}

function describe(issue: z.core.$ZodIssue): string {
  const field = issue.path.map((key, i) => (typeof key === 'number' ? `[${key}]` : `${i ? '.' : ''}${String(key)}`));
  const name = field.join('');
  if (issue.code === 'unrecognized_keys') return name ? `${name}: ${issue.message}` : issue.message;
  return `${name || 'the value'}${found(issue.input)}; ${issue.message}`;
}

function found(input: unknown): string {
  if (input === undefined) return ' is missing';
  if (Array.isArray(input)) return input.length === 0 ? ' is empty' : ' is a list';
  if (typeof input === 'function' || (typeof input === 'object' && input !== null)) return ' is not valid';
  const text = typeof input === 'string' ? JSON.stringify(input) : String(input);
  return ` is ${text.length > 60 ? `${text.slice(0, 60)}…` : text}`;
}

const KINDS: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  object: 'a set of keys and values',
  record: 'a set of keys and values',
};

const remedy: z.core.$ZodErrorMap = (issue) => {
  if (issue.code === 'invalid_value') return `use ${either(issue.values.map(String))}`;
  if (issue.code === 'invalid_type') return `give ${KINDS[issue.expected] ?? `a ${issue.expected}`}`;
  if (issue.code !== 'unrecognized_keys') return undefined;
  const known = issue.inst && 'shape' in issue.inst ? Object.keys(Object(issue.inst.shape)) : [];
  return issue.keys.map((key) => `unknown key "${key}"; ${suggest(key, known)}`).join(' ');
};
