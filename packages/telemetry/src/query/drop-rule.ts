import { z } from 'zod';
import { tokensOf } from '../engine/sql-text.ts';
import { quote } from '../generate/sql.ts';
import { TABLES } from '../schema.ts';
import { condition, filterShape } from './filter.ts';
import { BadQuery } from './fragment.ts';
import { METRIC_TABLES, metricTypeSchema, type Source, sourceOf } from './sources.ts';
import { type TimeRange, within } from './time-range.ts';

export const dropRuleInputSchema = z.strictObject({
  name: z.string().min(1).max(200),
  sourceId: z.enum(['logs', 'metrics']),
  ...filterShape,
  keepOneIn: z.int().min(2).max(1e6).optional().describe('Logs: keep a sample of the matching lines, not none.'),
  metricName: z.string().min(1).max(500).optional().describe('Metrics: the one metric it applies to. Omit for all.'),
  dropAttributes: z
    .array(z.string().min(1).max(200))
    .min(1)
    .max(20)
    .optional()
    .describe('Metrics: keep the points but remove these keys of Attributes, merging series that then look alike.'),
  reason: z.string().max(2000).optional(),
});
export type DropRuleInput = z.infer<typeof dropRuleInputSchema>;

/** A hash that ignores the order of a map's entries. Adding is four times as quick as sorting. */
const hashOf = (map: string): string => `arraySum((k, v) -> cityHash64(k, v), mapKeys(${map}), mapValues(${map}))`;

/** What tells one stored series from another. */
export const SERIES = `cityHash64(MetricName, ServiceName, ${hashOf('ResourceAttributes')}, ${hashOf('Attributes')})`;

/** The tables that a rule acts on. Throws if the rule makes no sense. */
export function sourcesOfRule(rule: DropRuleInput): Source[] {
  const logs = rule.sourceId === 'logs';
  if (logs && (rule.metricName || rule.dropAttributes)) {
    throw new BadQuery('metricName and dropAttributes are for metrics; a rule on logs takes where and keepOneIn');
  }
  if (!logs && rule.keepOneIn) throw new BadQuery('keepOneIn is for logs; metrics cannot be sampled');
  if (!rule.where?.trim() && !rule.metricName && !rule.dropAttributes) {
    throw new BadQuery(`this rule would drop all ${rule.sourceId}; give a filter in where`);
  }
  if (rule.whereLanguage === 'sql' && tokensOf(rule.where ?? '').some((token) => /^select$/i.test(token))) {
    throw new BadQuery('a rule sees one record at a time as it arrives, so its filter cannot hold a subquery');
  }
  return logs ? [sourceOf('logs')] : metricTypeSchema.options.map((type) => sourceOf('metrics', type));
}

function matches(rule: DropRuleInput, source: Source): string {
  const named = rule.metricName ? `MetricName = ${quote(rule.metricName)} AND ` : '';
  return `(${named}ifNull(${condition(rule, source)}, 0) != 0)`;
}

function rulesOn(source: Source, rules: readonly DropRuleInput[]): DropRuleInput[] {
  const metrics = Object.values<string>(METRIC_TABLES).includes(source.table);
  return rules.filter((rule) => (rule.sourceId === 'logs' ? source.table === TABLES.logs : metrics));
}

/** The condition under which a row is not stored. */
export function dropped(source: Source, rules: readonly DropRuleInput[]): string {
  const conditions = rulesOn(source, rules)
    .filter((rule) => !rule.dropAttributes)
    .map((rule) => {
      const sampledOut = rule.keepOneIn ? ` AND cityHash64(Timestamp, Body) % ${rule.keepOneIn} != 0` : '';
      return `(${matches(rule, source)}${sampledOut})`;
    });
  return `(${conditions.join(' OR ') || '0'})`;
}

/**
 * A table as it would have been stored under the rules. Metrics gain `_series`, the series that reported each point,
 * so that a counter's rise can be taken before series merge, as a collector does.
 */
export function applyRules(source: Source, rules: readonly DropRuleInput[]): string {
  const own = rulesOn(source, rules);
  const kept = `FROM ${source.table} WHERE NOT ${dropped(source, own)}`;
  if (source.time === 'Timestamp') return own.length > 0 ? `(SELECT * ${kept})` : source.table;
  const removed = own.flatMap((rule) =>
    rule.dropAttributes ? [`if(${matches(rule, source)}, [${rule.dropAttributes.map(quote).join(', ')}], [])`] : [],
  );
  if (removed.length === 0) return `(SELECT *, ${SERIES} AS _series ${kept})`;
  const marked = `SELECT *, ${SERIES} AS _series, arrayConcat(${removed.join(', ')}) AS _removed ${kept}`;
  return `(SELECT * REPLACE (mapFilter((k, v) -> NOT has(_removed, k), Attributes) AS Attributes) FROM (${marked}))`;
}

/** Log lines and bytes of body by service, severity and event, and how many of each the rules remove. */
export function logSavingsSql(rules: readonly DropRuleInput[], range: TimeRange): string {
  const gone = dropped(sourceOf('logs'), rules);
  return `SELECT ServiceName AS service, SeverityText AS severity, EventName AS event, count() AS lines,
    countIf(${gone}) AS droppedLines, sumIf(length(Body), ${gone}) AS droppedBytes
    FROM ${TABLES.logs} WHERE ${within('Timestamp', range)} GROUP BY 1, 2, 3 ORDER BY droppedLines DESC, 1, 2, 3`;
}

/** How many series each metric of each service has under the rules. */
export function seriesCountSql(rules: readonly DropRuleInput[], range: TimeRange): string {
  const parts = metricTypeSchema.options.map(
    (type) => `SELECT toString(ServiceName) AS service, toString(MetricName) AS metric, uniqExact(${SERIES}) AS series
      FROM ${applyRules(sourceOf('metrics', type), rules)} WHERE ${within('TimeUnix', range)} GROUP BY 1, 2`,
  );
  return `SELECT * FROM (${parts.join(' UNION ALL ')}) ORDER BY series DESC, 1, 2`;
}
