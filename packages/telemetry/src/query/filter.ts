import { z } from 'zod';
import { fragment } from './fragment.ts';
import { luceneToSql } from './lucene.ts';
import type { Source } from './sources.ts';

export const MAX_TEXT = 4000;
export const sqlText = z.string().max(MAX_TEXT);

export const FILTER_HELP =
  'Filters are Lucene unless whereLanguage is "sql". Field:"value" is exact; Field:value matches a part, in any case; ' +
  'Field:pre* is a wildcard; Field:* is not empty; Field:>5 and Field:[1 TO 5] compare numbers; AND, OR, NOT, - and ' +
  'brackets combine. A field is a column, an attribute (http.route) or a map key (ResourceAttributes.k8s.pod.name). ' +
  "A bare word is looked for in a log's Body or a span's name.";

export const filterShape = {
  where: sqlText.optional().describe('A filter, such as ServiceName:"cart" AND Duration:>5000000.'),
  whereLanguage: z.enum(['lucene', 'sql']).optional().describe('The default is lucene.'),
};
export type Filter = z.infer<z.ZodObject<typeof filterShape>>;

/** A filter as one bracketed SQL condition. An empty filter is true. */
export function condition({ where, whereLanguage }: Filter, source: Source): string {
  if (!where?.trim()) return '1';
  return `(${whereLanguage === 'sql' ? fragment(where, 'where') : luceneToSql(where, source)})`;
}
