import { z } from 'zod';
import { defineTool, type Tool } from '#core';
import { ALERT_HELP, alertChart, alertInputSchema } from '../query/alert.ts';
import { buildChart } from '../query/build-chart.ts';
import { applyRules, dropRuleInputSchema, sourcesOfRule } from '../query/drop-rule.ts';
import { checkQueries } from './check-queries.ts';
import type { Desk } from './desk.ts';

const id = z.string().optional().describe('Given, it replaces the one with this id.');

/** Filing alerts and drop rules. */
export function ruleTools({ database, window, workspace: { alerts, dropRules } }: Desk): Tool[] {
  return [
    defineTool({
      name: 'save_alert',
      description: `Create or replace an alert. Filters are as in save_dashboard. ${ALERT_HELP}`,
      input: alertInputSchema.extend({ id }),
      async run({ id, ...alert }, call) {
        const sql = (): string => buildChart(alertChart(alert), { range: window }).sql;
        await checkQueries(database.during(call), [{ label: `alert "${alert.name}"`, sql }]);
        return alerts.save(id, (id) => ({ id, ...alert }));
      },
    }),
    defineTool({
      name: 'list_alerts',
      description: 'The saved alerts.',
      input: z.strictObject({}),
      run: () => alerts.list(),
    }),
    defineTool({
      name: 'delete_alert',
      description: 'Remove an alert.',
      input: z.strictObject({ id: z.string() }),
      run: (input) => alerts.remove(input.id),
    }),
    defineTool({
      name: 'save_drop_rule',
      description:
        'Create or replace a rule that the collector applies from now on, before storage. It drops the log lines or ' +
        'metric points that match, samples log lines, or removes attributes from metrics. Stored data is unchanged. ' +
        'Filters are as in save_dashboard.',
      input: dropRuleInputSchema.extend({ id }),
      async run({ id, ...rule }, call) {
        const sql = (): string =>
          sourcesOfRule(rule)
            .map((source) => `SELECT count() FROM ${applyRules(source, [rule])}`)
            .join(' UNION ALL ');
        await checkQueries(database.during(call), [{ label: `rule "${rule.name}"`, sql }]);
        return dropRules.save(id, (id) => ({ id, ...rule }));
      },
    }),
    defineTool({
      name: 'list_drop_rules',
      description: 'The saved drop rules.',
      input: z.strictObject({}),
      run: () => dropRules.list(),
    }),
    defineTool({
      name: 'delete_drop_rule',
      description: 'Remove a drop rule.',
      input: z.strictObject({ id: z.string() }),
      run: (input) => dropRules.remove(input.id),
    }),
  ];
}
