import { z } from 'zod';

/** One value, or a list of them. */
export const oneOrMore = <Item extends z.ZodType>(item: Item) =>
  z.preprocess(
    (value: z.input<Item> | z.input<Item>[]) => (Array.isArray(value) ? value : [value]),
    z.array(item).min(1),
  );

export const share = z.number().min(0).max(1);

/** A fixed amount, or `[low, high]` for any amount between. */
export const range = z
  .union([z.number().nonnegative(), z.tuple([z.number().nonnegative(), z.number().nonnegative()])])
  .transform((value): [number, number] => (typeof value === 'number' ? [value, value] : value))
  .refine(([low, high]) => low <= high, 'put the lower number first');

/** Every time in a scenario is in minutes from now, so -10 is ten minutes ago. */
export const windowShape = {
  /** The default is the start of the data. */
  from: z.number().max(0).optional(),
  /** The default is now. */
  to: z.number().max(0).optional(),
  /** It holds for `lasting` minutes out of each `every`, starting at `from`. */
  repeat: z.strictObject({ every: z.number().positive(), lasting: z.number().positive() }).optional(),
};
export type Window = z.output<z.ZodObject<typeof windowShape>>;

/** Traits of the request, or resource attributes of the pod. Every key must have one of its values. */
export const where = z.record(z.string(), oneOrMore(z.string()));

export const conditionShape = { ...windowShape, where: where.optional() };
export type Condition = z.output<z.ZodObject<typeof conditionShape>>;
