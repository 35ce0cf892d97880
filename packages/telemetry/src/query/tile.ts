import { z } from 'zod';
import type { Database, Table } from '../engine/database.ts';
import { buildChart } from './build-chart.ts';
import { buildHeatmap, buildSearch } from './build-search.ts';
import { type Chart, chartShape, numberFormatSchema, rankingShape } from './chart.ts';
import { filterShape, sqlText } from './filter.ts';
import { BadQuery } from './fragment.ts';
import { findPatterns } from './patterns.ts';
import { runBuilt, runChart } from './run.ts';
import type { Built, Scope } from './scope.ts';
import { eventSourceSchema, sourceIdSchema } from './sources.ts';
import { expandTemplate, MACROS } from './sql-template.ts';
import { autoStepSeconds } from './time-range.ts';

const SEARCH_TILE_ROWS = 200;
const METRIC_STEP_SECONDS = 60;
const CHART_TYPES = ['line', 'stacked_bar', 'table', 'number', 'pie', 'bar'] as const;

const template = z.string().max(2000);
const onClickSchema = z
  .union([
    z.strictObject({
      type: z.enum(['search', 'dashboard']),
      target: z.union([
        z.strictObject({ mode: z.literal('id'), id: z.string().max(200) }),
        z.strictObject({ mode: z.literal('template'), template }),
      ]),
      whereLanguage: filterShape.whereLanguage,
      whereTemplate: template.optional(),
      filters: z
        .array(z.strictObject({ kind: z.literal('expressionTemplate').optional(), expression: sqlText, template }))
        .max(20)
        .optional(),
    }),
    z.strictObject({ type: z.literal('external'), urlTemplate: template }),
  ])
  .describe('Where a click on a row goes: a source or dashboard, by id or name. {{column}} is its value in that row.');

const looks = {
  numberFormat: numberFormatSchema.optional(),
  color: z.string().max(100).optional(),
  colorRules: z.array(z.looseObject({})).max(20).optional(),
  backgroundChart: z.looseObject({}).optional(),
  fillNulls: z.boolean().optional(),
  onClick: onClickSchema.optional(),
};

const chartTile = z.strictObject({
  displayType: z.enum(CHART_TYPES),
  configType: z.literal('builder').optional(),
  ...chartShape,
  ...filterShape,
  ...rankingShape,
  seriesLimit: z.int().positive().optional(),
  limit: z.int().positive().optional(),
  ...looks,
});

const sqlTile = z.strictObject({
  displayType: z.enum(CHART_TYPES),
  configType: z.literal('sql'),
  sqlTemplate: z.string().max(20_000).describe(`ClickHouse SQL, with the macros ${MACROS}.`),
  sourceId: sourceIdSchema.optional(),
  connectionId: z.string().max(200).optional(),
  ...looks,
});

const heatmapValue = z.strictObject({
  valueExpression: sqlText,
  countExpression: sqlText.optional(),
  heatmapScaleType: z.enum(['log', 'linear']).optional(),
});

export const tileConfigSchema = z.discriminatedUnion('displayType', [
  z.discriminatedUnion('configType', [chartTile, sqlTile]),
  z.strictObject({
    displayType: z.literal('heatmap'),
    sourceId: eventSourceSchema,
    select: z.array(heatmapValue).length(1),
    ...filterShape,
    numberFormat: looks.numberFormat,
  }),
  z.strictObject({
    displayType: z.enum(['search', 'event_patterns']),
    sourceId: eventSourceSchema,
    select: sqlText.optional().describe('Columns, comma-separated.'),
    ...filterShape,
  }),
  z.strictObject({ displayType: z.literal('markdown'), markdown: z.string().max(20_000) }),
]);
export type TileConfig = z.infer<typeof tileConfigSchema>;

function chartOf(config: z.infer<typeof chartTile>, scope: Scope): Chart {
  const { displayType, select, groupBy, asRatio, formulas = [] } = config;
  if (displayType === 'line' || displayType === 'stacked_bar') {
    const atLeast = config.sourceId === 'metrics' ? METRIC_STEP_SECONDS : 0;
    return { ...config, limit: undefined, stepSeconds: autoStepSeconds(scope.range, atLeast) };
  }
  const oneValue =
    asRatio || (displayType === 'number' && formulas.length === 1) || select.length + formulas.length === 1;
  if (displayType !== 'table' && !oneValue) {
    throw new BadQuery(`a ${displayType} tile shows one value; give one select item, or two with asRatio`);
  }
  if (displayType === 'number' && groupBy?.trim()) throw new BadQuery('a number tile has no groupBy; use a table');
  return config;
}

/** A tile's SQL, or undefined for one that shows only text. */
export function buildTile(config: TileConfig, scope: Scope): Built | undefined {
  switch (config.displayType) {
    case 'markdown':
      return undefined;
    case 'search':
    case 'event_patterns':
      return buildSearch(config, scope, SEARCH_TILE_ROWS);
    case 'heatmap':
      return buildHeatmap({ ...config, select: undefined, valueExpression: '', ...config.select[0] }, scope);
    default:
      if (config.configType === 'sql') return { sql: expandTemplate(config.sqlTemplate, config.sourceId, scope) };
      return buildChart(chartOf(config, scope), scope);
  }
}

/** What a tile shows. */
export async function runTile(database: Database, config: TileConfig, scope: Scope, maxRows?: number): Promise<Table> {
  if (config.displayType === 'event_patterns') return findPatterns(database, config, scope);
  if (config.displayType === 'markdown') return { columns: ['markdown'], rows: [[config.markdown]], cut: false };
  const chart = chartTile.safeParse(config).data;
  if (!chart) return runBuilt(database, buildTile(config, scope) ?? { sql: '' }, maxRows);
  const { columns, rows, cut } = await runChart(database, chartOf(chart, scope), scope, maxRows);
  if (chart.displayType !== 'number') return { columns, rows, cut };
  return { columns: columns.slice(-1), rows: rows.map((row) => row.slice(-1)), cut };
}
