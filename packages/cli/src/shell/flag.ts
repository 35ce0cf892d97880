import { z } from 'zod';

/** One flag. Its name is its key in the command's `flags`, in kebab case. */
export interface Flag<Schema extends z.ZodType = z.ZodType> {
  /** What follows the name in help, such as `<n>`. Empty for a switch. */
  value: string;
  help: string;
  schema: Schema;
  repeats?: boolean;
  /** Spelt `--no-<name>`, and true when absent. */
  negated?: boolean;
  aliases?: string[];
}

export type FlagValues<Flags extends Record<string, Flag>> = { [Name in keyof Flags]: z.output<Flags[Name]['schema']> };

const toNumber = (value: unknown): unknown =>
  typeof value === 'string' && value.trim() !== '' && !Number.isNaN(Number(value)) ? Number(value) : value;

/** A date and time as people type it. With no zone it is UTC, so that it means the same on every machine. */
const time = z.string().transform((text, ctx) => {
  const parts = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|[+-]\d\d:?\d\d)?)?$/i.exec(text.trim());
  const isDay = z.iso.date().safeParse(parts?.[1]).success;
  const ms = parts && isDay ? Date.parse(`${parts[1]}T${parts[2] ?? '00:00'}${parts[3] ?? 'Z'}`) : Number.NaN;
  if (ms >= Date.UTC(2000, 0) && ms < Date.UTC(2100, 0)) return new Date(ms).toISOString();
  ctx.issues.push({
    code: 'custom',
    input: text,
    message: 'give a time from 2000 to 2099 in ISO 8601, such as 2026-05-08T15:00:00Z',
  });
  return z.NEVER;
});

export const flag = {
  on: (help: string, aliases?: string[]) => ({ value: '', help, aliases, schema: z.boolean().default(false) }),
  off: (help: string) => ({ value: '', help, negated: true, schema: z.boolean().default(true) }),
  text: (value: string, help: string, aliases?: string[]) => ({
    value,
    help,
    aliases,
    schema: z.string().min(1, 'give a value').optional(),
  }),
  textOr: (fallback: string, value: string, help: string) => ({
    value,
    help: `${help} (default: ${fallback})`,
    schema: z.string().min(1, 'give a value').default(fallback),
  }),
  /** Repeatable and comma-separated. A comma inside a glob's braces does not separate. */
  list: (value: string, help: string, aliases?: string[]) => ({
    value,
    help,
    aliases,
    repeats: true,
    schema: z
      .array(z.string().regex(/[^\s,]/, 'give a name'))
      .default([])
      .transform((given) =>
        [...new Set(given.flatMap((text) => text.split(/,(?![^{]*\})/)).map((name) => name.trim()))].filter(Boolean),
      ),
  }),
  number: (value: string, help: string, range: { min: number; max: number; whole?: boolean }, aliases?: string[]) => {
    const remedy = `give ${range.whole ? 'a whole number' : 'a number'} from ${range.min} to ${range.max}`;
    const fits = (n: number): boolean => n >= range.min && n <= range.max && (!range.whole || Number.isInteger(n));
    return { value, help, aliases, schema: z.preprocess(toNumber, z.number(remedy).refine(fits, remedy).optional()) };
  },
  choice: <const Choices extends readonly [string, ...string[]]>(choices: Choices, help: string) => ({
    value: `<${choices.join('|')}>`,
    help,
    schema: z.preprocess((text) => (typeof text === 'string' ? text.toLowerCase() : text), z.enum(choices).optional()),
  }),
  time: (help: string) => ({ value: '<time>', help, schema: time.optional() }),
} satisfies Record<string, (...args: never[]) => Flag>;
