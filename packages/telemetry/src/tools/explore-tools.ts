import { z } from 'zod';
import { defineTool, type Tool } from '#core';
import { buildSearch } from '../query/build-search.ts';
import { chartShape, METRIC_HELP, rankingShape } from '../query/chart.ts';
import { FILTER_HELP, filterShape, sqlText } from '../query/filter.ts';
import { findPatterns } from '../query/patterns.ts';
import { runBuilt, runChart } from '../query/run.ts';
import { eventSourceSchema } from '../query/sources.ts';
import { autoStepSeconds, rangeShape } from '../query/time-range.ts';
import { bounded, firstRows, rowLimit } from './bounded.ts';
import { type Desk, scopeOf } from './desk.ts';
import { requireMetricsOf } from './known-metrics.ts';

const METRIC_STEP_SECONDS = 120;

const chartOf: typeof runChart = async (database, chart, ...rest) => {
  const table = await runChart(database, chart, ...rest);
  await requireMetricsOf(database, chart);
  return table;
};

export function exploreTools(desk: Desk): Tool[] {
  return [
    defineTool({
      name: 'search',
      description: `Spans or log lines that match a filter, newest first. ${FILTER_HELP}`,
      input: z.strictObject({
        sourceId: eventSourceSchema,
        ...filterShape,
        select: sqlText.optional().describe('SQL columns, comma-separated.'),
        orderBy: sqlText.optional().describe('SQL, such as Duration DESC.'),
        ...rangeShape,
        maxRows: rowLimit(25),
      }),
      async run(input, call) {
        const built = buildSearch(input, scopeOf(desk, input), input.maxRows + 1);
        const table = await runBuilt(desk.database.during(call), built, input.maxRows);
        return bounded(table, 'Narrow the filter, or count with the table tool.');
      },
    }),
    defineTool({
      name: 'timeseries',
      description: `Aggregates in each time bucket, by group. Buckets with no rows are left out. ${METRIC_HELP}`,
      input: z.strictObject({
        ...chartShape,
        ...filterShape,
        stepSeconds: z.int().min(1).max(86_400).optional().describe('The default gives up to 60 buckets.'),
        seriesLimit: z.int().min(1).max(100).default(10).describe('Keeps the groups with the highest peaks.'),
        ...rangeShape,
        maxRows: rowLimit(700),
      }),
      async run(input, call) {
        const scope = scopeOf(desk, input);
        const atLeast = input.sourceId === 'metrics' ? METRIC_STEP_SECONDS : 0;
        const stepSeconds = input.stepSeconds ?? autoStepSeconds(scope.range, atLeast);
        const table = await chartOf(desk.database.during(call), { ...input, stepSeconds }, scope, input.maxRows);
        const shown = bounded(table, 'The latest buckets are missing: raise stepSeconds, or narrow the range.');
        const groups = table.groupsLeftOut > 0 && `${table.groupsLeftOut} more groups are beyond seriesLimit.`;
        return { stepSeconds, ...shown, cut: [shown.cut, groups].filter(Boolean).join(' ') || undefined };
      },
    }),
    defineTool({
      name: 'table',
      description:
        'Aggregates by group over a time range: a top-N table, or with no groupBy one row. Metrics as in timeseries.',
      input: z.strictObject({ ...chartShape, ...filterShape, ...rankingShape, ...rangeShape, maxRows: rowLimit(50) }),
      async run(input, call) {
        const chart = { ...input, limit: input.maxRows + 1 };
        const table = await chartOf(desk.database.during(call), chart, scopeOf(desk, input), input.maxRows);
        return bounded(table, 'Filter, or raise maxRows.');
      },
    }),
    defineTool({
      name: 'log_patterns',
      description: 'The commonest message templates among matching rows, with <*> for what varies.',
      input: z.strictObject({
        sourceId: eventSourceSchema.default('logs'),
        ...filterShape,
        select: sqlText.optional().describe("The text to mine, such as StatusMessage. The default is a log's Body."),
        ...rangeShape,
        maxRows: rowLimit(30),
      }),
      async run(input, call) {
        const table = await findPatterns(desk.database.during(call), input, scopeOf(desk, input));
        const sampled = `Counts are estimated from one row in ${table.stride}, so rare patterns may be missing.`;
        const shown = bounded(firstRows(table, input.maxRows), 'Filter, or raise maxRows.');
        return { ...shown, note: table.stride > 1 ? sampled : undefined };
      },
    }),
  ];
}
