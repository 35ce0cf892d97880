import { z } from 'zod';
import { defineTool, type Tool } from '#core';
import { condition, filterShape } from '../query/filter.ts';
import { BadQuery } from '../query/fragment.ts';
import { strideFor } from '../query/patterns.ts';
import { eventSourceSchema, sourceOf } from '../query/sources.ts';
import { rangeShape, within } from '../query/time-range.ts';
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
        `ifNull(${within(source.time, scopeOf(desk, asked).range)} AND ${condition(asked, source)}, 0)`;
      const groups = [member(target), `(${member(baseline)} AND NOT ${member(target)})`];
      const counts = groups.map((holds) => `countIf(${holds})`);
      const sizes = (await database.table(`SELECT ${counts.join(', ')} FROM ${source.table}`)).rows.flat().map(Number);
      if (sizes.includes(0)) {
        throw new BadQuery(`the target has ${sizes[0]} rows and the baseline ${sizes[1]} others; both need some`);
      }
      const [inTarget, inBaseline] = groups.map(
        (holds, at) => `(${holds} AND cityHash64(Timestamp, ServiceName) % ${strideFor(sizes[at] ?? 0)} = 0)`,
      );
      const pairs = fieldPairs(COMPARED[sourceId], [source.attributes, 'ResourceAttributes']);
      const share = (side: string, holds = ''): string =>
        `round(countIf(${side}) / (SELECT count() FROM ${source.table} WHERE ${holds}), 4)`;
      const table = await database.table(
        `SELECT pair.1 AS field, leftUTF8(pair.2, 200) AS value, ${share('aimed', inTarget)} AS targetShare,
          ${share('NOT aimed', inBaseline)} AS baselineShare
          FROM (SELECT ${inTarget} AS aimed, arrayJoin(${pairs}) AS pair FROM ${source.table} WHERE ${inTarget} OR ${inBaseline})
          GROUP BY 1, 2 ORDER BY abs(targetShare - baselineShare) DESC, 1, 2 LIMIT ${maxRows + 1}`,
        maxRows,
      );
      return { targetRows: sizes[0], baselineRows: sizes[1], ...bounded(table, 'The rest differ less.') };
    },
  });
}
