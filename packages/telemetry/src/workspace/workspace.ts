import { z } from 'zod';
import { suggest } from '#core';
import { alertInputSchema } from '../query/alert.ts';
import { dropRuleInputSchema } from '../query/drop-rule.ts';
import { BadQuery } from '../query/fragment.ts';
import { type Dashboard, dashboardInputSchema, dashboardSchema, layOut } from './dashboard.ts';

const MAX_ITEMS = 100;

const alertSchema = alertInputSchema.extend({ id: z.string() });
export type Alert = z.output<typeof alertSchema>;
const dropRuleSchema = dropRuleInputSchema.extend({ id: z.string() });
export type DropRule = z.output<typeof dropRuleSchema>;

export const workspaceStateSchema = z.object({
  dashboards: z.array(dashboardSchema).default([]),
  alerts: z.array(alertSchema).default([]),
  dropRules: z.array(dropRuleSchema).default([]),
});
export type WorkspaceState = z.output<typeof workspaceStateSchema>;

const seededDashboard = dashboardInputSchema.extend({ viewsLast30Days: dashboardSchema.shape.viewsLast30Days });

/** A seed's `state`: what the project holds before the agent starts. Ids are given out in order. */
export const seededStateSchema = z
  .strictObject({
    dashboards: z.array(seededDashboard).default([]),
    alerts: z.array(alertInputSchema).default([]),
    dropRules: z.array(dropRuleInputSchema).default([]),
  })
  .transform(
    ({ dashboards, alerts, dropRules }): WorkspaceState => ({
      dashboards: dashboards.map((one, at) => ({ id: `dashboard-${at + 1}`, ...one, tiles: layOut(one) })),
      alerts: alerts.map((one, at) => ({ id: `alert-${at + 1}`, ...one })),
      dropRules: dropRules.map((one, at) => ({ id: `rule-${at + 1}`, ...one })),
    }),
  );
export type SeededState = z.input<typeof seededStateSchema>;

/** Things of one kind, in the order in which they were first saved. An id is never used twice. */
export class Shelf<Item extends { id: string }> {
  private readonly kind: string;
  private readonly items: Map<string, Item>;
  private issued: number;

  constructor(kind: string, items: Item[]) {
    this.kind = kind;
    this.items = new Map(items.map((item) => [item.id, item]));
    this.issued = items.length;
  }

  list(): Item[] {
    return [...this.items.values()];
  }

  get(id: string): Item {
    const item = this.items.get(id);
    if (!item)
      throw new BadQuery(`there is no ${this.kind} with the id "${id}"; ${suggest(id, [...this.items.keys()])}`);
    return item;
  }

  /** Replaces the item with this id, or with none adds one. */
  save(id: string | undefined, make: (id: string) => Item): Item {
    if (id === undefined && this.items.size >= MAX_ITEMS) {
      throw new BadQuery(`a project holds at most ${MAX_ITEMS} ${this.kind}s; delete one first`);
    }
    const item = make(id === undefined ? `${this.kind}-${++this.issued}` : this.get(id).id);
    this.items.set(item.id, item);
    return item;
  }

  remove(id: string): { deleted: string } {
    this.items.delete(this.get(id).id);
    return { deleted: id };
  }
}

/** What an agent can make in one trial, besides findings. */
export interface Workspace {
  dashboards: Shelf<Dashboard>;
  alerts: Shelf<Alert>;
  dropRules: Shelf<DropRule>;
}

export function createWorkspace({ dashboards, alerts, dropRules }: WorkspaceState): Workspace {
  return {
    dashboards: new Shelf('dashboard', dashboards),
    alerts: new Shelf('alert', alerts),
    dropRules: new Shelf('rule', dropRules),
  };
}
