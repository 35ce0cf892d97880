import { z } from 'zod';
import { defineTool, type Tool } from '#core';
import { isMatch } from '../query/build-search.ts';
import { filterShape } from '../query/filter.ts';
import { BadQuery } from '../query/fragment.ts';
import { caveatOf, samplesOf } from '../query/sample.ts';
import { eventSourceSchema, sourceOf } from '../query/sources.ts';
import { rangeShape } from '../query/time-range.ts';
import { bounded, rowLimit } from './bounded.ts';
import { type Desk, scopeOf } from './desk.ts';
import { fieldPairs } from './source-tools.ts';

const COMPARED = {
  traces: ['ServiceName', 'SpanName', 'StatusCode', 'StatusMessage'],
  logs: ['ServiceName', 'SeverityText'],
};
const group = z.strictObject({ ...filterShape, ...rangeShape });

export function deltasTool(desk: Desk): Tool {
  return defineTool({
    name: 'attribute_deltas',
    description:
      'The attribute values that best tell two groups of rows apart, such as failed spans from the rest, or the last ' +
      "ten minutes from before. Gives each value's share of each group. Rows of the target are left out of the baseline.",
    input: z.strictObject({
      sourceId: eventSourceSchema,
      target: group,
      baseline: group.default({}),
      maxRows: rowLimit(25),
    }),
    async run({ sourceId, target, baseline, maxRows }, call) {
      const database = desk.database.during(call);
      const source = sourceOf(sourceId);
      const member = (asked: z.infer<typeof group>): string =>
        `(${isMatch({ ...asked, sourceId }, scopeOf(desk, asked))})`;
      const others = `(${member(baseline)} AND NOT ifNull(${member(target)}, 0))`;
      const [aimed, rest] = await samplesOf(database, source, [member(target), others]);
      if (aimed.matching === 0 || rest.matching === 0) {
        throw new BadQuery(
          `the target has ${aimed.matching} rows and the baseline ${rest.matching} others; both need some`,
        );
      }
      const pairs = fieldPairs(COMPARED[sourceId], [source.attributes, 'ResourceAttributes']);
      // Every row has one ServiceName, so those counts add up to the size of the sample.
      const share = (count: string): string => `round(${count} / sumIf(${count}, field = 'ServiceName') OVER (), 4)`;
      const table = await database.table(
        `SELECT field, value, ${share('inTarget')} AS targetShare, ${share('inBaseline')} AS baselineShare FROM (
          SELECT pair.1 AS field, leftUTF8(pair.2, 200) AS value, countIf(aimed) AS inTarget, count() - inTarget AS inBaseline
          FROM (SELECT ${aimed.holds} AS aimed, arrayJoin(${pairs}) AS pair FROM ${source.table} WHERE ${aimed.holds} OR ${rest.holds})
          GROUP BY 1, 2) ORDER BY abs(targetShare - baselineShare) DESC, 1, 2 LIMIT ${maxRows + 1}`,
        maxRows,
      );
      const note = caveatOf({ "the target's rows": aimed, "the baseline's rows": rest });
      return {
        targetRows: aimed.matching,
        baselineRows: rest.matching,
        ...bounded(table, 'The rest differ less.'),
        note,
      };
    },
  });
}
