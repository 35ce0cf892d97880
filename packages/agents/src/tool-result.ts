import { z } from 'zod';

const blocksSchema = z.array(z.object({ type: z.string(), text: z.string().optional() }));

/** A tool result's content as text. A block that is not text, such as an image, is named by its type. */
export const resultTextSchema = z
  .union([z.string(), blocksSchema])
  .transform((content) =>
    typeof content === 'string' ? content : content.map(({ type, text }) => text ?? `[${type}]`).join('\n'),
  );

/** A tool's input, which a model does not always make an object. */
export const toolInputSchema = z
  .unknown()
  .optional()
  .transform((input): Record<string, unknown> => {
    if (input === undefined || input === null) return {};
    return typeof input === 'object' && !Array.isArray(input) ? { ...input } : { input };
  });
